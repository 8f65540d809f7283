// The editor's own requests, which leave its form as it is.

import { csrfToken } from "../site.js";

// Returns the reply, or throws an Error whose message can be shown.
export async function post(address, body) {
  const options = { method: "POST", body, headers: { "X-CSRFToken": csrfToken() }, redirect: "manual" };
  const reply = await fetch(address, options).catch(() => null);
  if (!reply) throw new Error("The site can't be reached. Try again.");
  if (reply.type === "opaqueredirect") throw new Error("You are signed out. Sign in from a new tab, and try again.");
  if (reply.ok) return reply;
  if (reply.headers.get("Content-Type")?.includes("json")) throw new Error((await reply.json()).detail);
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  throw new Error(page.getElementById("problem")?.textContent ?? `The site refused this (error ${reply.status}).`);
}
