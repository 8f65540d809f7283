// Follows the campaign's log: each entry once and in order, whatever happens to the connection.
// It adds them to #log, where a page has one. On the document it dispatches `iridium:live` whenever it has
// caught up, and `iridium:entry` for each new entry, with seq, hash, text, changed and newsworthy.
// On the table page it also dispatches `iridium:board`, with the parts that have changed, for board.js.
// log.js sees each one arrive, and refreshes the earlier entry that it undoes or reveals.

import { describeChange, refreshLiveParts, standing } from "./live-parts.js";

// The server sends a heartbeat every 15 seconds.
const SILENCE_MS = 40_000;
const LONGEST_RETRY_MS = 10_000;
// A connection that comes back this quickly is not worth a banner.
const GRACE_MS = 1500;
// Entries that would only push the last real news aside.
const ROUTINE = ".hidden-entry, .turn-passes, .secret[data-part-of]";
// A whisper or something shown. calls.js tells those whom it is for.
const ADDRESSED = ":has(.entry-foot)";

const STATES = {
  offline: "Offline. This page will catch up by itself.",
  removed: "You are no longer in this campaign, so this page gets nothing new.",
  "signed-out": "You are signed out, so this page gets nothing new. Sign in again in another tab to go on.",
  crowded: "Live updates are paused here, because you have many pages open. Tap anywhere to resume.",
};
const RESETS = {
  rewritten: "The log no longer holds entries that this page showed. The site may have been restored from a backup.",
};

const log = document.getElementById("log");
const feed = log ?? document.getElementById("ticker");
const table = document.getElementById("table");
// Outside the log's panel, which a phone shows only on its own tab.
const banner = addToBody("live-status", "status");
const announcer = addToBody("live-announcer", "log");
announcer.className = "visually-hidden";

// Kept here, since the browser's own Last-Event-ID is lost when a proxy answers with an error.
let cursor = log ? { after: Number(log.dataset.after), hash: log.dataset.hash } : {};
let source = null;
let failures = 0;
let notice = "";
let timer, graceTimer;

function addToBody(id, role) {
  return document.body.appendChild(Object.assign(document.createElement("div"), { id, role }));
}

function show(state) {
  clearTimeout(graceTimer);
  graceTimer = null;
  feed.dataset.state = state;
  const text = STATES[state] ?? notice;
  if (banner.textContent !== text) banner.textContent = text;
}

function announce(text) {
  announcer.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (announcer.children.length > 5) announcer.firstChild.remove();
}

function tell(detail) {
  document.dispatchEvent(new CustomEvent("iridium:entry", { detail }));
}

function nodes(html) {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content;
}

function add({ seq, hash, text, changed, html }) {
  if (seq <= cursor.after) return;
  const item = nodes(html).firstElementChild;
  item.hidden = item.matches(".hidden-entry") && Boolean(log?.hasAttribute("data-readable"));
  if (log) {
    item.classList.add("arrived");
    log.prepend(item);
    htmx.process(item);
  }
  cursor = { after: seq, hash };
  // By then log.js has folded away an entry that only adds to the one before.
  queueMicrotask(() => item.hidden || announce(text));
  tell({ seq, hash, text, changed, newsworthy: !item.matches(`${ROUTINE}, ${ADDRESSED}`) });
  if (item.matches(ADDRESSED)) document.dispatchEvent(new CustomEvent("iridium:addressed"));
}

function patch({ version, parts }) {
  table.dataset.board = version;
  document.dispatchEvent(new CustomEvent("iridium:board", { detail: parts }));
}

// The list can't be continued, so fetch its newest page afresh.
async function reset({ reason }) {
  disconnect();
  notice = RESETS[reason] ?? notice;
  // Entries will be skipped, so the stream can't tell what the board has missed.
  if (table) table.dataset.board = "";
  if (reason === "role") {
    const before = standing();
    if (!(await refreshLiveParts())) return retry();
    notice = describeChange(before) ?? notice;
  }
  if (!log) {
    cursor = {};
    return connect();
  }
  const reply = await ask(log.dataset.log, { headers: { "HX-Request": "true" } });
  const html = reply?.ok ? await reply.text().catch(() => "") : "";
  const newest = nodes(html).querySelector("[data-seq]");
  if (!newest) return retry();
  disconnect();
  log.replaceChildren(nodes(html));
  htmx.process(log);
  cursor = { after: Number(newest.dataset.seq), hash: reply.headers.get("Iridium-Newest-Hash") ?? "" };
  tell({ seq: cursor.after, hash: cursor.hash, text: "", changed: true });
  connect();
}

function ready({ seq, hash }) {
  cursor = { after: seq, hash };
  failures = 0;
  show("live");
  document.dispatchEvent(new CustomEvent("iridium:live"));
}

function end({ reason }) {
  disconnect();
  show(reason);
}

function ask(url, options) {
  return fetch(url, { redirect: "manual", signal: AbortSignal.timeout(15_000), ...options }).catch(() => null);
}

// An EventSource doesn't say why it was turned away, so ask again without opening a stream.
async function failed() {
  const refused = source.readyState === EventSource.CLOSED;
  disconnect();
  const reply = refused ? await ask(feed.dataset.stream, { method: "HEAD" }) : null;
  if (source) return;
  if (reply?.status === 404) show("removed");
  else if (reply?.type === "opaqueredirect") show("signed-out");
  else retry();
}

function retry() {
  disconnect();
  graceTimer ??= setTimeout(show, GRACE_MS, "offline");
  // Scattered, so that a restarted server isn't met by every page at once.
  timer = setTimeout(connect, Math.min(LONGEST_RETRY_MS, 500 * 2 ** failures++) * (0.5 + Math.random() / 2));
}

function expectLife() {
  clearTimeout(timer);
  timer = setTimeout(retry, SILENCE_MS);
}

function disconnect() {
  clearTimeout(timer);
  source?.close();
  source = null;
}

function connect() {
  disconnect();
  // A browser allows a site six connections, so hidden tabs with streams would freeze the visible one.
  if (document.hidden) return show("paused");
  const board = table && { board: table.dataset.board, sheet: table.dataset.sheet };
  const query = new URLSearchParams({ ...cursor, ...board, standing: standing() });
  source = new EventSource(`${feed.dataset.stream}?${query}`);
  source.onerror = failed;
  for (const [name, handle] of Object.entries({ entry: add, board: patch, reset, ready, end, ping() {} })) {
    source.addEventListener(name, (event) => {
      expectLife();
      handle(JSON.parse(event.data));
    });
  }
  expectLife();
}

document.addEventListener("iridium:board-lost", () => {
  table.dataset.board = "";
  connect();
});
document.addEventListener("visibilitychange", connect);
addEventListener("online", connect);
addEventListener("offline", () => {
  // The site may be on this very machine, so keep trying.
  show("offline");
  retry();
});
addEventListener("pagehide", disconnect);
addEventListener("pageshow", (event) => event.persisted && connect());
for (const name of ["focus", "pointerdown", "keydown"]) {
  addEventListener(name, () => !source && ["crowded", "signed-out"].includes(feed.dataset.state) && connect());
}
banner.addEventListener("click", () => {
  notice = "";
  show(feed.dataset.state);
});

connect();
