// Keeps the table's board up to date with the parts that the stream sends. In a part, each part within it is
// a stub. An element with data-fetch is filled from that address for as long as the fold around it is open.

import { redraw } from "./forms.js";
import { morph } from "./morph.js";

// One action may write several entries, which arrive together.
const GATHER_MS = 10;
const RETRY_MS = 3000;

const table = document.getElementById("table");
const board = document.getElementById("board");

// Patches wait for any request of the reader's own, whose button they might take away.
const sending = new Set();
const patches = [];
const fetching = new Map();
// The last entry that the stream has brought, and the last that the reader's own actions have written.
let arrived = Number(document.getElementById("log").dataset.after);
let awaited = 0;
let changed = false;
let stepTaken = false;
let turnPassed = false;
let timer;

function parse(html) {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content.firstElementChild;
}

// A part with its stubs filled in, from the patch or else from the page. What is used leaves the patch.
function whole(id, parts) {
  if (!parts.has(id)) return document.getElementById(id).cloneNode(true);
  const part = parse(parts.get(id));
  parts.delete(id);
  for (const stub of part.querySelectorAll("[data-part]")) stub.replaceWith(whole(stub.dataset.part, parts));
  return part;
}

function apply(patch) {
  // A part comes before those within it.
  const parts = new Map(Object.entries(patch));
  for (const id of parts.keys()) htmx.process(morph(document.getElementById(id), whole(id, parts)));
}

async function fill(holder) {
  fetching.get(holder)?.abort();
  const asking = new AbortController();
  fetching.set(holder, asking);
  markStale();
  try {
    const reply = await fetch(holder.dataset.fetch, { redirect: "error", signal: asking.signal });
    if (reply.status >= 500) throw new Error(reply.statusText);
    if (reply.ok) htmx.process(morph(holder.firstElementChild, parse(await reply.text())));
  } catch {
    if (asking.signal.aborted) return;
    setTimeout(fillOpen, RETRY_MS);
  }
  fetching.delete(holder);
  markStale();
}

function fillOpen() {
  board.querySelectorAll("details[open] [data-fetch]").forEach(fill);
}

function markStale() {
  table.toggleAttribute("data-stale", changed || patches.length > 0 || arrived < awaited || fetching.size > 0);
}

function catchUp() {
  if (sending.size || !(changed || patches.length)) return;
  try {
    patches.splice(0).forEach(apply);
  } catch (error) {
    // The page lacks a part that the site took it to have.
    reportError(error);
    document.dispatchEvent(new CustomEvent("iridium:board-lost"));
  }
  changed = false;
  fillOpen();
  for (const form of board.querySelectorAll(".in-place[data-keep] form:not(:has(.errorlist, .error))")) redraw(form);
  board.dispatchEvent(new CustomEvent("iridium:morphed", { bubbles: true }));
  if (arrived >= awaited) followOwnAction();
  markStale();
}

function followOwnAction() {
  const step = stepTaken && board.querySelector("[aria-current=step]");
  if (turnPassed) board.querySelector(".seat[aria-current]")?.scrollIntoView({ block: "nearest" });
  stepTaken = turnPassed = false;
  if (step) Object.assign(step, { tabIndex: -1 }).focus();
}

function catchUpSoon() {
  markStale();
  clearTimeout(timer);
  timer = setTimeout(catchUp, GATHER_MS);
}

document.addEventListener("iridium:board", ({ detail }) => {
  patches.push(detail);
  catchUpSoon();
});

document.addEventListener("iridium:entry", ({ detail }) => {
  // A log that was restored from a backup may end before the entry that is awaited.
  if (detail.seq <= arrived) awaited = 0;
  arrived = detail.seq;
  changed ||= detail.changed;
  catchUpSoon();
});

document.addEventListener("iridium:done", ({ target, detail }) => {
  // A step's form has been used up. Without its id, the next drawing replaces it.
  target.closest(".in-place")?.removeAttribute("id");
  document.querySelector(".messages")?.remove();
  stepTaken = Boolean(target.closest(".step"));
  turnPassed = target.matches("#turn .next");
  if (detail.changed) awaited = detail.seq;
  catchUpSoon();
});

document.addEventListener("htmx:beforeSend", ({ target, detail: { xhr } }) => {
  if (!target.closest("#board, #dialog")) return;
  sending.add(xhr);
  xhr.addEventListener("loadend", () => {
    sending.delete(xhr);
    catchUpSoon();
  });
});

// This event doesn't bubble.
board.addEventListener(
  "toggle",
  ({ target }) => target.open && target.querySelectorAll("[data-fetch]").forEach(fill),
  { capture: true },
);
