// The table page: which pane and tab are showing, and a board that keeps up with the log.

import { redraw } from "./forms.js";

// One action may write several entries, which arrive together.
const GATHER_MS = 30;
const RETRY_MS = 3000;

const table = document.getElementById("table");
const refresher = document.getElementById("refresh");
const wide = matchMedia("(min-width: 60rem)");

// Panes and tabs

function mark(kind) {
  const buttons = [...table.querySelectorAll(`[data-show-${kind}]`)];
  const name = (button) => button.getAttribute(`data-show-${kind}`);
  // On a wide screen the dice and the log are always in view, and have no buttons.
  const offered = buttons.map(name).filter((each) => !(wide.matches && ["dice", "log"].includes(each)));
  if (offered.length && !offered.includes(table.dataset[kind])) table.dataset[kind] = offered[0];
  for (const button of buttons) button.ariaPressed = String(name(button) === table.dataset[kind]);
}

function markAll() {
  mark("pane");
  mark("tab");
}

export function show(kind, name) {
  table.dataset[kind] = name;
  markAll();
  history.replaceState({ pane: table.dataset.pane, tab: table.dataset.tab }, "");
}

table.addEventListener("click", ({ target }) => {
  const { showPane, showTab } = target.closest("button")?.dataset ?? {};
  if (showTab) show("tab", showTab);
  if (showPane) {
    show("pane", showPane);
    scrollTo(0, 0);
  }
});
wide.addEventListener("change", markAll);
Object.assign(table.dataset, history.state);
markAll();

// Keeping up. A fresh board waits for any request of the reader's own, whose button it might take away.

const sending = new Set();
let stale = false;
let fetching = false;
let stepTaken = false;
let turnPassed = false;
let timer;

function refreshSoon(delay = GATHER_MS) {
  table.toggleAttribute("data-stale", stale || fetching);
  clearTimeout(timer);
  if (stale && !fetching && !sending.size) timer = setTimeout(() => htmx.trigger(refresher, "refresh"), delay);
}

function changed({ detail }) {
  stale ||= detail.changed;
  refreshSoon();
}

document.addEventListener("iridium:entry", changed);
document.addEventListener("iridium:done", (event) => {
  // A step's form has been used up. Without its id, the next board replaces it.
  event.target.closest(".in-place")?.removeAttribute("id");
  document.querySelector(".messages")?.remove();
  stepTaken = Boolean(event.target.closest(".step"));
  turnPassed = event.target.matches("#turn .next");
  changed(event);
});

table.addEventListener("htmx:beforeSend", ({ target, detail: { xhr } }) => {
  const refreshing = target === refresher;
  if (refreshing) [stale, fetching] = [false, true];
  else if (target.closest("#board")) sending.add(xhr);
  xhr.addEventListener("loadend", () => {
    sending.delete(xhr);
    const failed = refreshing && (xhr.status === 0 || xhr.status >= 500);
    if (refreshing) [stale, fetching] = [stale || failed, false];
    refreshSoon(failed ? RETRY_MS : GATHER_MS);
  });
});

table.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const { xhr, requestConfig } = detail;
  // After an expired sign-in, the reply is the sign-in page. The live stream says so.
  if (new URL(xhr.responseURL).searchParams.has("next")) detail.shouldSwap = false;
  if (requestConfig.elt === refresher && sending.size) [detail.shouldSwap, stale] = [false, true];
});

table.addEventListener("iridium:morphed", ({ target }) => {
  if (target.id !== "board") return;
  markAll();
  for (const form of target.querySelectorAll(".in-place[data-keep] form:not(:has(.errorlist, .error))")) redraw(form);
  const step = stepTaken && target.querySelector("[aria-current=step]");
  if (turnPassed) target.querySelector(".seat[aria-current]")?.scrollIntoView({ block: "nearest" });
  stepTaken = turnPassed = false;
  if (step) Object.assign(step, { tabIndex: -1 }).focus();
});
