// Lists of entries: times in the reader's zone, each action as one entry, details that are fetched when
// they are opened, and entries that a later one has undone or revealed.

const clock = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const dayAndClock = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function localize(time) {
  const moment = new Date(time.dateTime);
  const today = moment.toDateString() === new Date().toDateString();
  time.textContent = (today && time.closest(".entry") ? clock : dayAndClock).format(moment);
  time.title = moment.toString();
}

// An action writes an entry for each set of readers. Whoever can read its first finds the others inside it.
function fold(list) {
  for (const item of list.querySelectorAll("[data-part-of]")) {
    const { seq, partOf, readers } = item.dataset;
    const first = list.querySelector(`[data-seq="${partOf}"]:has(.entry-more)`);
    // A second entry for the same readers is news of its own, such as the undoing of another action.
    if (!first || first.dataset.readers === readers) continue;
    const old = first.querySelector(`[data-part="${seq}"]`);
    if (old && item.hidden) continue;
    const part = item.querySelector(".entry-body").cloneNode(true);
    part.dataset.part = seq;
    if (old) old.replaceWith(part);
    else first.querySelector(".entry-more").append(part);
    first.classList.toggle("announced", first.matches(".announced") || readers === "public");
    item.hidden = true;
  }
}

const fetching = new WeakSet();

// If this fails, the link to the entry's own page stays, and the next opening tries again.
async function fetchDetails(place) {
  if (fetching.has(place)) return;
  fetching.add(place);
  try {
    const response = await fetch(`${place.querySelector("a").href}html/`, { redirect: "error" });
    if (!response.ok) return;
    const entry = document.createElement("template");
    entry.innerHTML = await response.text();
    const details = entry.content.querySelector(".entry-body");
    if (!details) return;
    if (place.dataset.part) details.dataset.part = place.dataset.part;
    place.replaceWith(details);
  } finally {
    fetching.delete(place);
  }
}

function fetchOpened() {
  for (const place of document.querySelectorAll(".entry > details[open] [data-unfetched]")) {
    fetchDetails(place).catch(() => {});
  }
}

async function refresh(list, seq) {
  const find = () => list.querySelector(`[data-seq="${seq}"]`);
  if (!find()) return;
  const response = await fetch(`${list.dataset.log}${seq}/html/`, { redirect: "error" });
  if (!response.ok) return;
  const html = await response.text();
  const old = find();
  const open = old.querySelector("details")?.open;
  old.outerHTML = html;
  if (open) find().querySelector("details").open = true;
  // Undoing an undo brings back what that undid, and so on down the chain.
  if (find().dataset.amends) await refresh(list, find().dataset.amends);
}

function arrived(node) {
  node.querySelectorAll("time[datetime]").forEach(localize);
  const list = node.closest("[data-log]");
  // Offline, the old entry stays as it was; the entry that amends it is on the page all the same.
  if (list && node.matches(".arrived[data-amends]")) refresh(list, node.dataset.amends).catch(() => {});
}

document.querySelectorAll("time[datetime]").forEach(localize);
function foldAll() {
  document.querySelectorAll("[data-log]").forEach(fold);
  fetchOpened();
}
foldAll();
// This event doesn't bubble.
document.addEventListener("toggle", fetchOpened, { capture: true });
new MutationObserver((changes) => {
  for (const { addedNodes } of changes) {
    for (const node of addedNodes) if (node instanceof Element) arrived(node);
  }
  if (changes.some(({ target }) => target.matches("[data-log]"))) foldAll();
}).observe(document.body, { childList: true, subtree: true });
