// Every draft with its text, which can be copied from here even if its page is gone or closed.

import { Drafts } from "./drafts.js";

const list = document.getElementById("drafts");
const drafts = new Drafts(list);

function showIfEmpty() {
  document.getElementById("no-drafts").hidden = list.children.length > 0;
}

for (const place of drafts.list()) {
  const draft = drafts.read(place);
  const fields = new Map(draft?.fields);
  const card = document.getElementById("draft").content.firstElementChild.cloneNode(true);
  card.querySelector("[data-about]").textContent = draft?.about ?? "This draft can no longer be unsealed.";
  const secret = fields.get("secret") ? `\n\nSecret part:\n${fields.get("secret")}` : "";
  card.querySelector("textarea").value = (fields.get("text") ?? "") + secret;
  if (place.page) card.querySelector("a").href = `${list.dataset.bookUrl}${place.page}/edit/`;
  card.querySelector("[data-discard]").addEventListener("click", () => {
    if (drafts.discard(place)) card.remove();
    showIfEmpty();
  });
  list.append(card);
}
showIfEmpty();
