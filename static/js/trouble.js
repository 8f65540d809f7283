// When a request comes to nothing, say why beside the form that sent it, and leave the typing alone.

import { isShown } from "./shown.js";

function paragraph(text) {
  return Object.assign(document.createElement("p"), { textContent: text });
}

// The reason for a reply that was not the one asked for.
export function explain(xhr, config) {
  const kept = config.elt.closest("form") ? " What you typed is still here." : "";
  const again = " Try again: it will not be done twice.";
  if (xhr.status === 0) return paragraph(`The connection was lost before the site answered.${kept}${again}`);
  const reply = new URL(xhr.responseURL);
  if (reply.searchParams.has("next")) {
    const said = paragraph(`Your sign-in has expired, so nothing was done.${kept} `);
    const link = { href: reply.pathname, target: "_blank", textContent: "Sign in again in a new tab" };
    said.append(Object.assign(document.createElement("a"), link), ", then try again here.");
    return said;
  }
  if (xhr.status === 429) return paragraph(`That was too many requests at once. Wait a moment.${kept}`);
  if ([500, 502, 504].includes(xhr.status)) {
    return paragraph(`Something went wrong on the server (error ${xhr.status}).${kept}${again}`);
  }
  // The site's own error pages give the cause.
  const page = new DOMParser().parseFromString(xhr.responseText, "text/html");
  const cause = page.getElementById("problem")?.textContent ?? `The site refused this (error ${xhr.status}).`;
  return paragraph(`${cause}${kept}`);
}

function placeFor(source) {
  return source.closest("form")?.querySelector("[data-trouble]");
}

// The message is a paragraph, or the HTML of one.
export function showTrouble(source, message) {
  const said =
    message instanceof Element ? message : new DOMParser().parseFromString(message, "text/html").querySelector("p");
  const place = placeFor(source);
  said.className = "notice error";
  if (place && isShown(place)) place.replaceChildren(said);
  else document.getElementById("toast").replaceChildren(Object.assign(said, { role: "alert" }));
}

export function clearTrouble(source) {
  placeFor(source)?.replaceChildren();
}
