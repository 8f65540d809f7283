// Drops the draft that a save has just made needless, and tells of any that are left.

import { Drafts } from "./drafts.js";

const notice = document.getElementById("draft-notice");
const drafts = new Drafts(notice);

const saved = location.hash.match(/^#saved-(.+)/)?.[1];
if (saved) {
  for (const place of drafts.list().filter(({ id }) => id === saved)) drafts.remove(place);
  history.replaceState(null, "", location.pathname);
}

const { page } = notice.dataset;
notice.hidden = !drafts.list().some((place) => !page || place.page === page);
