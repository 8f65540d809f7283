// Signing in from another tab replaces the CSRF token that this page was given.

import { csrfToken } from "./site.js";

document.querySelector("[data-resend]").addEventListener("submit", ({ target: form }) => {
  form.csrfmiddlewaretoken.value = csrfToken() || form.csrfmiddlewaretoken.value;
});
