// Choosing a picture sends it, so that a phone needs one tap for the picker and one for the photo.
// data-send-to is the address, on a file input or on a button that has nothing to send.

import { csrfToken } from "./site.js";

const MOST_MEGABYTES = 25;

function say(text, role) {
  const className = role === "alert" ? "notice error" : "notice";
  const notice = Object.assign(document.createElement("p"), { className, textContent: text });
  notice.setAttribute("role", role);
  document.getElementById("toast").replaceChildren(notice);
  return notice;
}

async function refusalIn(reply) {
  if (reply.redirected) return "Your sign-in has expired. Reload the page, and try again.";
  if (reply.ok) return "";
  if (reply.headers.get("Content-Type") === "application/json") return (await reply.json()).detail;
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  return page.getElementById("problem")?.textContent ?? `The site refused this (error ${reply.status}).`;
}

async function refusalOf(address, file) {
  if (file?.size > MOST_MEGABYTES * 2 ** 20) return `A picture can be at most ${MOST_MEGABYTES} MB.`;
  const body = new FormData();
  if (file) body.append("file", file);
  try {
    return await refusalIn(await fetch(address, { method: "POST", body, headers: { "X-CSRFToken": csrfToken() } }));
  } catch {
    return "The connection was lost before the site answered. Try again.";
  }
}

async function send(control, file) {
  const waiting = say(file ? "Sending the picture…" : "Removing it…", "status");
  const refusal = await refusalOf(control.dataset.sendTo, file);
  waiting.remove();
  if (refusal) say(refusal, "alert");
  // On the table, the stream brings the change.
  else if ("reloads" in control.dataset) location.reload();
}

document.addEventListener("change", async ({ target }) => {
  if (!target.matches("input[data-send-to]") || !target.files.length) return;
  await send(target, target.files[0]);
  // Otherwise, choosing the same file again would be no change.
  target.value = "";
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-send-to]");
  if (button) send(button);
});
