// Changes a textarea as typing would, so that Undo takes the change back.

export function type(area, text, start = area.selectionStart, end = area.selectionEnd) {
  area.focus();
  area.setSelectionRange(start, end);
  document.execCommand("insertText", false, text);
}

export function wrap(area, mark) {
  const start = area.selectionStart;
  // A double click takes the space after a word too, and Markdown allows none inside the marks.
  const words = area.value.slice(start, area.selectionEnd).trimEnd();
  type(area, mark + words + mark, start, start + words.length);
  area.setSelectionRange(start + mark.length, start + mark.length + words.length);
}

export function beginLine(area, mark) {
  const caret = area.selectionStart;
  const start = area.value.slice(0, caret).lastIndexOf("\n") + 1;
  type(area, mark, start, start);
  area.setSelectionRange(caret + mark.length, caret + mark.length);
}

// Makes a mark of the selected words, or else of an example, which stays selected to be typed over.
export function typeMark(area, { mark, example, rows }) {
  const start = area.selectionStart;
  const selected = area.value.slice(start, area.selectionEnd).trimEnd();
  const words = selected || example;
  // A table's rows are a list of their own, under the mark.
  const list = rows ? `\n${rows.split(",").map((row) => `- ${row}\n`).join("")}\n` : "";
  const opening = `${rows && start ? "\n\n" : ""}\`${mark}: `;
  type(area, `${opening}${words}\`${list}`, start, start + selected.length);
  area.setSelectionRange(start + opening.length, start + opening.length + words.length);
}
