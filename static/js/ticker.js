// The strip at the foot of a campaign's other pages. It shows once it has a turn or an entry to tell of.

const ticker = document.getElementById("ticker");
const turn = document.getElementById("ticker-turn");
const news = document.getElementById("ticker-news");
let asking;

function showIfAny() {
  ticker.hidden = !turn.children.length && !news.textContent;
}

async function askWhoseTurn() {
  asking?.abort();
  asking = new AbortController();
  const reply = await fetch(ticker.dataset.turn, { redirect: "error", signal: asking.signal });
  turn.innerHTML = reply.ok ? await reply.text() : "";
  showIfAny();
}

// A request that fails is made again when the stream is back.
const refresh = () => askWhoseTurn().catch(() => {});

document.addEventListener("iridium:live", refresh);
document.addEventListener("iridium:entry", ({ detail }) => {
  if (detail.changed) refresh();
  // A page with the log in view shows the entry there.
  if (detail.newsworthy && !document.querySelector("#log:not(details:not([open]) *)")) news.textContent = detail.text;
  showIfAny();
});
