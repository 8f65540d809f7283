// A double tap on a plain form sends it once, so that it makes one campaign or one invite.

const DOUBLE_TAP_MS = 1500;
let sent = -Infinity;

document.querySelector("main").addEventListener("submit", (event) => {
  if (event.target.method !== "post") return;
  if (event.timeStamp - sent < DOUBLE_TAP_MS) event.preventDefault();
  else sent = event.timeStamp;
});
