// What every page needs: the theme, the reader's time zone, and the CSRF token on htmx requests.

const YEAR = 365 * 24 * 3600;

function remember(name, value) {
  document.cookie = `${name}=${value}; path=/; max-age=${YEAR}; samesite=lax`;
}

// Read when needed, since signing in again in another tab replaces it.
export function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";
}

remember("tz", Intl.DateTimeFormat().resolvedOptions().timeZone);
remember("tz_offset", -new Date().getTimezoneOffset());

document.querySelector("[data-theme-toggle]").addEventListener("click", () => {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const wanted = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
  // Switching back to the system's theme follows the system again.
  if (wanted === system) delete root.dataset.theme;
  else root.dataset.theme = wanted;
  remember("theme", root.dataset.theme ?? "");
});

document.addEventListener("htmx:configRequest", (event) => {
  event.detail.headers["X-CSRFToken"] = csrfToken();
});
