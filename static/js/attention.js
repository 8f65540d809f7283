// What happens out of sight on the table page: entries while the log's top isn't showing, and a turn
// or a request that arrives while the reader has scrolled away from the top.

import { isShown } from "./shown.js";

const NEWS_MS = 7000;

const log = document.getElementById("log");
const news = document.getElementById("news");
const call = document.getElementById("call");
let timer;

// On a wide screen the log scrolls by itself. Whoever acts has finished looking back, as after an undo.
const panel = log.parentElement;
document.addEventListener("iridium:done", () => panel.scrollTo(0, 0));

document.addEventListener("iridium:entry", ({ detail }) => {
  if ((isShown(log) && !panel.scrollTop) || !detail.newsworthy) return;
  news.textContent = detail.text;
  clearTimeout(timer);
  timer = setTimeout(() => news.replaceChildren(), NEWS_MS);
});

const calls = () => new Map([...document.querySelectorAll("[data-call]")].map((each) => [each.dataset.call, each]));
let known = calls();
let caller;

const watcher = new IntersectionObserver((sightings) => {
  call.hidden = sightings.at(-1).isIntersecting;
  if (call.hidden) watcher.disconnect();
});

document.addEventListener("iridium:morphed", () => {
  const now = calls();
  const fresh = [...now.keys()].find((words) => !known.has(words));
  known = now;
  if (!fresh && now.has(call.textContent)) return;
  watcher.disconnect();
  call.hidden = true;
  if (!fresh) return;
  call.textContent = fresh;
  watcher.observe((caller = now.get(fresh)));
});

call.addEventListener("click", () => {
  scrollTo(0, 0);
  caller.closest("details")?.setAttribute("open", "");
  caller.querySelector(".primary, button")?.focus({ preventScroll: true });
});
