// What calls for the reader on any page of a campaign: their turn, a roll asked of them, a whisper, or
// something shown to them. The site says which calls stand. Scripts that few visits need load when they do.

import { csrfToken } from "./site.js";

const GATHER_MS = 150;

const { url } = document.getElementById("calls").dataset;
const toldStore = `told:${url}`;
// Entries read on this page, which a reply already on its way may still list.
const read = new Set();
let calls = [];
let asking, timer, background;

export const standingCalls = () => calls;

export function markRead(seqs) {
  for (const seq of seqs) read.add(seq);
  const body = new URLSearchParams(seqs.map((seq) => ["seq", seq]));
  const headers = { "X-CSRFToken": csrfToken() };
  fetch(`${url}read/`, { method: "POST", body, headers, keepalive: true }).catch(() => {});
  return present(calls);
}

async function present(latest) {
  const had = calls.length;
  calls = latest.filter((call) => !read.has(call.seq));
  // Shared by this browser's tabs, so that one call rings once.
  const told = JSON.parse(localStorage.getItem(toldStore)) ?? [];
  localStorage.setItem(toldStore, JSON.stringify(calls.map((call) => call.id)));
  if (!had && !calls.length) return;
  const fresh = calls.some((call) => !told.includes(call.id));
  (await import("./calls-presenter.js")).present(fresh);
}

// Resolves to the log's last entry, or to nothing if the site didn't say.
async function ask() {
  asking?.abort();
  asking = new AbortController();
  try {
    const reply = await fetch(url, { redirect: "error", signal: asking.signal });
    const answer = reply.ok ? await reply.json() : { calls: [] };
    await present(answer.calls);
    return answer.seq;
  } catch {
    // The next entry, poll or reconnection asks again.
  }
}

function askSoon() {
  clearTimeout(timer);
  timer = setTimeout(ask, GATHER_MS);
}

// A browser lets a page make sounds only from a tap or a key press onwards.
let audio;
export const sound = () => audio;
for (const name of ["click", "keydown"]) addEventListener(name, () => (audio ??= new AudioContext()), { once: true });

// A hidden tab has no stream, so it polls. A worker keeps time, since a hidden page's own timers are slowed.
function pollWhileHidden() {
  background?.terminate();
  if (!document.hidden) return;
  const worker = (background = new Worker(new URL("calls-timer.js", import.meta.url)));
  let last;
  worker.onmessage = async () => {
    const seq = await ask();
    if (seq && seq !== last) worker.postMessage("busy");
    last = seq ?? last;
  };
}

// The table's board already says when its turn or requests change.
// The turn's buttons change with most attacks, and are no part of the call.
const called = (each) => (each.querySelector("#turn-line") ?? each).outerHTML;
const board = () => [...document.querySelectorAll("[data-call]")].map(called).join();
let lastBoard = board();
document.addEventListener("iridium:morphed", () => {
  if (board() !== lastBoard) askSoon();
  lastBoard = board();
});
document.addEventListener("iridium:addressed", askSoon);
document.addEventListener("iridium:entry", ({ detail }) => {
  const mayEndACall = calls.some((call) => call.seq);
  if (detail.changed && (mayEndACall || !document.getElementById("board"))) askSoon();
});
document.addEventListener("iridium:live", askSoon);
document.addEventListener("visibilitychange", pollWhileHidden);
pollWhileHidden();
