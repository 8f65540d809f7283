// Shows the calls that calls.js has found: in the tab's title and icon, by sound and vibration, and on the page.

import { markRead, sound, standingCalls } from "./calls.js";
import { element } from "./memory.js";

const CHIME_HZ = [660, 880];
const NOTE_SECONDS = 0.18;
const BUZZ_MS = [120, 80, 120];

const tray = document.getElementById("calls");
const icon = document.querySelector("link[rel=icon]");
const plain = { title: document.title, icon: icon.href };
const attended = () => !document.hidden && document.hasFocus();

function markTab() {
  const call = attended() ? null : standingCalls().at(-1);
  document.title = call ? `● ${call.title} · ${plain.title}` : plain.title;
  icon.href = call ? tray.dataset.icon : plain.icon;
}

function chime(audio) {
  audio.resume();
  CHIME_HZ.forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 3 * NOTE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 3 * NOTE_SECONDS);
  });
}

// A page that is being looked at stays silent: a chime would tell the room that a whisper had come.
function ring() {
  const audio = sound();
  // Until the page has been touched, the browser allows neither.
  if (!audio) return;
  if (!attended()) chime(audio);
  navigator.vibrate?.(BUZZ_MS);
}

// A whisper whose entry comes into view has been read.
const sightings = new IntersectionObserver((entries) => {
  const seen = entries.filter((each) => each.isIntersecting).map((each) => Number(each.target.dataset.seq));
  if (seen.length && attended()) markRead(seen);
});

function whisperLine({ seq, text, reply }) {
  const link = element("a", { className: "button small reply", href: `${tray.dataset.table}#reply=${reply}` }, "Reply");
  link.dataset.reply = reply;
  link.addEventListener("click", () => markRead([seq]));
  return element("li", {}, element("span", {}, text), link);
}

function showWhispers() {
  const whispers = standingCalls().filter((call) => call.kind === "whisper");
  sightings.disconnect();
  for (const { seq } of whispers) {
    const entry = document.getElementById(`entry-${seq}`);
    if (entry) sightings.observe(entry);
  }
  const seqs = whispers.map((call) => call.seq);
  if (tray.dataset.seqs === String(seqs)) return;
  tray.dataset.seqs = seqs;
  if (!seqs.length) return tray.replaceChildren();
  const dismiss = element("button", { type: "button", className: "small quiet" }, "Dismiss");
  dismiss.addEventListener("click", () => markRead(seqs));
  tray.replaceChildren(element("ol", {}, ...whispers.reverse().map(whisperLine)), dismiss);
}

function draw() {
  markTab();
  showWhispers();
  const shown = standingCalls().filter((call) => call.kind === "shown");
  if (shown.length) import("./showing.js").then(({ openShown }) => openShown());
}

export function present(fresh) {
  draw();
  if (fresh) ring();
}

for (const name of ["focus", "blur"]) addEventListener(name, draw);
document.addEventListener("visibilitychange", draw);
