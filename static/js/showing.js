// Opens what a GM has shown, over the page and any form on it. It counts as seen once it is closed.

import { markRead, standingCalls } from "./calls.js";

const { table } = document.getElementById("calls").dataset;
// By page, the dialog that has it and the entry that it was fetched for.
const opened = new Map();

const shown = () => standingCalls().filter((call) => call.kind === "shown");

function done(page) {
  const seqs = shown().filter((call) => call.page === page).map((call) => call.seq);
  if (seqs.length) markRead(seqs);
}

async function open({ seq, page }) {
  const reply = await fetch(`${table}shown/${seq}/`, { redirect: "error" });
  // It has been deleted, or its readers have changed.
  if (reply.status === 404) return done(page);
  if (!reply.ok) throw new Error(reply.statusText);
  const { content } = Object.assign(document.createElement("template"), { innerHTML: await reply.text() });
  const dialog = document.body.appendChild(content.querySelector("dialog"));
  htmx.process(dialog);
  dialog.addEventListener("close", () => {
    dialog.remove();
    done(page);
  });
  dialog.addEventListener("click", ({ target }) => {
    if (target.closest("a[href]:not([data-dialog]), [data-close-shown]")) {
      done(page);
      dialog.close();
    }
  });
  dialog.showModal();
  // Not a button, which the next space of someone who was typing would press.
  dialog.querySelector("h2").focus();
  return dialog;
}

// The result of a button in a shown page would lie under the dialog.
const toast = document.getElementById("toast");
new MutationObserver(() => {
  const result = toast.querySelector("p")?.textContent;
  const status = [...document.querySelectorAll("dialog.shown > [role=status]")].at(-1);
  if (result && status) status.textContent = result;
}).observe(toast, { childList: true });

// Oldest first, so that the newest ends up on top.
let queue = Promise.resolve();

export function openShown() {
  for (const call of new Map(shown().map((each) => [each.page, each])).values()) {
    const before = opened.get(call.page);
    if (before?.seq === call.seq) continue;
    const now = { seq: call.seq };
    opened.set(call.page, now);
    queue = queue
      .then(async () => {
        now.dialog = await open(call);
        before?.dialog?.remove();
      })
      // The next reconnection tries again.
      .catch(() => (now.seq = null));
  }
}
