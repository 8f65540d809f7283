// The Verify button: fetches the export, checks it here, and says what it found.

import { BadLog, Chain } from "./chain.js";
import { element, recall } from "./memory.js";

const button = document.getElementById("verify");
const verdict = document.getElementById("verdict");

const some = (count, one, many) => `${count.toLocaleString()} ${count === 1 ? one : many}`;

async function* lines(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk; !(chunk = await reader.read()).done; ) {
    const parts = (rest + chunk.value).split("\n");
    rest = parts.pop();
    yield* parts;
  }
  if (rest) yield rest;
}

async function verify(seen) {
  const response = await fetch(button.dataset.export, { redirect: "error" });
  if (!response.ok) throw new Error(`The export answered ${response.status}.`);
  const chain = new Chain();
  for await (const line of lines(response)) {
    chain.add(line);
    if (chain.entries === seen?.seq && chain.hash !== seen.hash) {
      throw new BadLog(seen.seq, "it is not the entry that this browser saw, so the history was rewritten.");
    }
    if (chain.entries % 100 === 0) button.textContent = `Checked ${chain.entries.toLocaleString()}…`;
  }
  if (!chain.entries) throw new BadLog(1, "the export holds no entries.");
  if (chain.entries < seen?.seq) throw new BadLog(seen.seq, "this browser saw it, but the log ends before it.");
  return chain;
}

// A rewritten log is as sound as the first, so the check is worth only what it was compared with.
function comparison(seen) {
  if (!seen || seen.since >= performance.timeOrigin) {
    return (
      "It was compared with nothing older, since this browser remembered nothing of this log until now. " +
      "To know that it was not rewritten earlier, verify in a browser that has followed it, or against an older export."
    );
  }
  const held = `It was compared with this browser’s memory, and still holds entry ${seen.seq} as it was last seen.`;
  if (!seen.since) return held;
  const since = new Date(seen.since).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return `${held} That memory goes back to ${since}, so a rewrite before then would not show.`;
}

function findings({ entries, drawn, typed, hidden, markers, hash }, seen) {
  return [
    `This browser checked ${some(entries, "entry", "entries")}: none is changed, missing or out of order.`,
    drawn && `${some(drawn, "die matches the key", "dice match the keys")} promised before the roll.`,
    typed && `${some(typed, "real die was", "real dice were")} typed in, and can only be taken on trust.`,
    hidden && `${some(hidden, "entry is", "entries are")} hidden from you, so only the place in the chain is checked.`,
    markers && `The campaign was imported or restored ${some(markers, "time", "times")}, and went on with a fresh key.`,
    comparison(seen),
    element("small", {}, "Last hash: ", element("code", {}, hash)),
  ].filter(Boolean);
}

function say(kind, headline, ...sentences) {
  verdict.className = `notice ${kind}`;
  verdict.replaceChildren(...[element("b", {}, headline), ...sentences].map((part) => element("p", {}, part)));
  verdict.hidden = false;
}

button.addEventListener("click", async () => {
  if (button.ariaDisabled) return;
  button.ariaDisabled = "true";
  verdict.hidden = true;
  const seen = recall(button.dataset.logUrl);
  try {
    say("success", "The log is sound.", ...findings(await verify(seen), seen));
  } catch (error) {
    if (error instanceof BadLog) {
      say("error", "The log fails the check.", error.message, "Keep a copy of the export, and ask the host.");
    } else {
      say("warning", "The check could not finish.", "The log did not arrive whole. Reload the page and try again.");
    }
  }
  button.ariaDisabled = null;
  button.textContent = "Verify";
});
