// A picture that is chosen, pasted or dropped is sent at once, and its mark goes into the text.

import { post } from "./requests.js";

const MOST_MEGABYTES = 25;

let underWay = 0;

export function isSendingPictures() {
  return underWay > 0;
}

// On a line of its own after the caret's, since the writer may be in mid-word by now.
function insert(area, markdown) {
  const lineEnd = `${area.value}\n`.indexOf("\n", area.selectionEnd);
  const onEmptyLine = lineEnd === 0 || area.value[lineEnd - 1] === "\n";
  area.setRangeText(onEmptyLine ? `${markdown}\n` : `\n\n${markdown}\n`, lineEnd, lineEnd, onEmptyLine ? "end" : "preserve");
  area.dispatchEvent(new Event("input", { bubbles: true }));
}

async function upload(address, file) {
  if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Error(`A picture can be at most ${MOST_MEGABYTES} MB.`);
  const body = new FormData();
  body.append("file", file);
  return (await (await post(address, body)).json()).markdown;
}

export function acceptPictures(field, address) {
  const area = field.querySelector("textarea");
  const chooser = field.querySelector("[type=file]");
  const progress = field.querySelector("[data-progress]");

  async function add(files) {
    const marks = [];
    const failures = [];
    underWay++;
    progress.classList.remove("bad");
    for (const file of files) {
      progress.textContent = `Sending ${file.name}…`;
      try {
        marks.push(await upload(address, file));
      } catch (error) {
        failures.push(`${file.name} was not added. ${error.message}`);
      }
    }
    underWay--;
    if (marks.length) insert(area, marks.join("\n\n"));
    progress.classList.toggle("bad", failures.length > 0);
    progress.textContent = failures.join(" ") || "Added to the text.";
  }

  field.querySelector("[data-picture]").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    if (chooser.files.length) add([...chooser.files]);
    chooser.value = "";
  });
  area.addEventListener("paste", (event) => {
    const { files, types } = event.clipboardData;
    // A word processor copies a picture of the text along with the text.
    if (!files.length || (types.includes("text/plain") && types.includes("text/html"))) return;
    event.preventDefault();
    add([...files]);
  });
  field.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  field.addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    add([...event.dataTransfer.files]);
  });
}
