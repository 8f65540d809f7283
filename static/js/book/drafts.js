// Unsaved writing, kept in this browser as `draft:CAMPAIGN:USER:PAGE:ID`. PAGE is empty for a new page, and each
// open editor has its own ID, so two tabs never write over each other.
//
// A draft outlasts signing out, so it is sealed with a key that the site gives only to its writer. Plain HTTP has
// no crypto.subtle, so the seal is a stream of SHA-256(key, nonce, counter).

import { sha256 } from "../sha256.js";

export function randomId() {
  return [...crypto.getRandomValues(new Uint8Array(12))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

function toggleSeal(bytes, key, nonce) {
  for (let start = 0; start < bytes.length; start += 32) {
    const pad = sha256(new TextEncoder().encode(`${key}${nonce}${start}`));
    for (let at = 0; at < 32 && start + at < bytes.length; at++) bytes[start + at] ^= pad[at];
  }
  return bytes;
}

// The drafts of the user that an element's data-drafts names. Reading or writing one takes its data-draft-key too.
export class Drafts {
  constructor({ dataset }) {
    this.prefix = `draft:${dataset.drafts}:`;
    this.key = dataset.draftKey;
  }

  // Each as { page, id }.
  list() {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(this.prefix));
    return names.map((name) => name.slice(this.prefix.length).split(":")).map(([page, id]) => ({ page, id }));
  }

  name({ page, id }) {
    return `${this.prefix}${page}:${id}`;
  }

  // `fields` are a form's, as pairs of a name and a value. It throws if the browser has no room.
  write(place, fields) {
    const nonce = randomId();
    const bytes = toggleSeal(new TextEncoder().encode(JSON.stringify({ at: Date.now(), fields })), this.key, nonce);
    const sealed = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    localStorage.setItem(this.name(place), `${nonce} ${sealed}`);
  }

  // As { fields, about }, or null if it is gone or the site's secret key has changed.
  read(place) {
    try {
      const [nonce, sealed] = localStorage.getItem(this.name(place)).split(" ");
      const bytes = Uint8Array.from(atob(sealed), (letter) => letter.charCodeAt(0));
      const { at, fields } = JSON.parse(new TextDecoder().decode(toggleSeal(bytes, this.key, nonce)));
      const when = new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
      return { fields, about: `“${new Map(fields).get("title") || "No title"}”, ${when}` };
    } catch {
      return null;
    }
  }

  remove(place) {
    localStorage.removeItem(this.name(place));
  }

  // Returns whether the user meant it.
  discard(place) {
    const meant = confirm("Discard this draft for good?");
    if (meant) this.remove(place);
    return meant;
  }
}
