// Lists of entries: times in the reader's zone, and entries that a later one has undone or revealed.

const clock = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const dayAndClock = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function localize(time) {
  const moment = new Date(time.dateTime);
  const today = moment.toDateString() === new Date().toDateString();
  time.textContent = (today && time.closest(".entry") ? clock : dayAndClock).format(moment);
  time.title = moment.toString();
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
}

function arrived(node) {
  node.querySelectorAll("time[datetime]").forEach(localize);
  const list = node.closest("[data-log]");
  // Offline, the old entry stays as it was; the entry that amends it is on the page all the same.
  if (list && node.matches(".arrived[data-amends]")) refresh(list, node.dataset.amends).catch(() => {});
}

document.querySelectorAll("time[datetime]").forEach(localize);
new MutationObserver((changes) => {
  for (const { addedNodes } of changes) {
    for (const node of addedNodes) if (node instanceof Element) arrived(node);
  }
}).observe(document.body, { childList: true, subtree: true });
