// Remembers the newest hash in #log, and warns if the server's history no longer holds the one remembered.

import { element, forget, recall, remember } from "./memory.js";

const { log, after, hash } = document.getElementById("log").dataset;
let newest = { seq: Number(after), hash };
// Until the remembered entry is found in this history, it must not be replaced by a later one.
let confirmed = false;
let warning;

function advance() {
  if (confirmed && newest.seq > (recall(log)?.seq ?? 0)) remember(log, newest);
}

async function check() {
  confirmed = false;
  const seen = recall(log);
  if (seen && seen.hash !== newest.hash) {
    // Asked even if it is past this page's newest, since another tab may be further on.
    const reply = await fetch(`${log}${seen.seq}/hash/`, { redirect: "error" }).catch(() => null);
    if (!reply?.ok) return;
    const held = (await reply.json()).hash;
    if (held !== seen.hash) return warn(seen, held);
  }
  confirmed = true;
  advance();
}

function warn(seen, held) {
  if (warning) return;
  const accept = element("button", { type: "button", className: "small" }, "Accept the log as it is now");
  accept.addEventListener("click", () => {
    forget(log);
    remember(log, newest);
    confirmed = true;
    warning = warning.remove();
  });
  const what = held ? "now has a different entry in its place" : "now ends before it";
  warning = element(
    "div",
    { className: "notice error rewritten", role: "alert" },
    element(
      "p",
      {},
      element("b", {}, "This campaign’s history has changed. "),
      `This browser saw entry ${seen.seq}, and the log ${what}. `,
      "Restoring a backup does that, and so does tampering. Ask the host.",
    ),
    element("p", { className: "small" }, "Its hash was ", element("code", {}, seen.hash)),
    accept,
  );
  document.querySelector("main").before(warning);
}

document.addEventListener("iridium:entry", ({ detail }) => {
  newest = detail;
  // With no text, the list has started afresh and may be of another history.
  if (confirmed && detail.text) advance();
  else if (!warning) check();
});
check();
