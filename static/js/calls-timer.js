// A worker that tells a hidden page when to poll: often while the campaign is busy, seldom once it is quiet.

const OFTEN_MS = 4000;
const SELDOM_MS = 60_000;
const QUIET_AFTER_MS = 60 * 60 * 1000;

let busyAt = Date.now();
let toldAt = 0;

onmessage = () => (busyAt = Date.now());

setInterval(() => {
  if (Date.now() - busyAt > QUIET_AFTER_MS && Date.now() - toldAt < SELDOM_MS) return;
  toldAt = Date.now();
  postMessage("poll");
}, OFTEN_MS);
