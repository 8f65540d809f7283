// A page of the book, as a GM runs it.

import { refreshLiveParts } from "../live-parts.js";

const log = document.getElementById("page-log");

// As wide as running.css needs to stand the log beside the text.
log.open = matchMedia("(min-width: 68rem)").matches;
log.addEventListener("iridium:talk-wanted", () => (log.open = true));

// A mark may only have been waiting for its encounter to be prepared.
document.addEventListener("iridium:done", () => document.querySelector(".unread-mark") && refreshLiveParts());

// What is rolled from a private page or a secret part is for GMs, until the GM ticks the box beside the log.
const inTheOpen = document.getElementById("in-the-open");
const HIDDEN_BY = { visibility: "gm", seen_by: "blind" };

// On the body, so that actions.js, which listens on the document, gets the request as it will be sent.
document.body.addEventListener("htmx:configRequest", ({ detail }) => {
  if (!inTheOpen?.checked || !detail.elt.matches("[data-may-open]")) return;
  const address = new URL(detail.path, location.href);
  for (const [name, value] of Object.entries(HIDDEN_BY)) {
    if (address.searchParams.get(name) === value) address.searchParams.set(name, "public");
  }
  detail.path = address.pathname + address.search;
});
