// Who sees your rolls, and whether you roll real dice. Each is kept in a cookie, which the site reads with
// every action. Every control for one, in this tab or another, shows what the cookie holds.

const YEAR = 365 * 24 * 3600;
const CAMPAIGN = location.pathname.split("/").slice(0, 3).join("/");

const otherTabs = new BroadcastChannel("roll-choice");

const kept = (name) => document.cookie.match(`(?:^|; )${name}=([^;]*)`)?.[1] ?? "";
// A player's Blind is a GM's GM only, so the choice outlasts a change of role.
const meaning = (value) => (value === "gm" ? "blind" : value || "public");

function showKept() {
  for (const input of document.querySelectorAll("[data-cookie]")) {
    input.checked = meaning(kept(input.dataset.cookie)) === meaning(input.value);
  }
}

document.addEventListener("input", ({ target }) => {
  const name = target.dataset.cookie;
  if (!name) return;
  document.cookie = `${name}=${target.checked ? target.value : ""}; path=${CAMPAIGN}/; max-age=${YEAR}; samesite=lax`;
  showKept();
  otherTabs.postMessage(name);
});

otherTabs.addEventListener("message", showKept);
addEventListener("pageshow", showKept);
document.addEventListener("visibilitychange", showKept);
