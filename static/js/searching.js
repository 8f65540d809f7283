// The search of `rules/core/searching.py`, for lists that are filtered in the browser. A test holds the two alike.
// Safari before 16.4 has no lookbehind, so none is used.

const SPELLINGS = [
  [/ø/g, "o"],
  [/ł/g, "l"],
  [/[đð]/g, "d"],
  [/ħ/g, "h"],
  [/ı/g, "i"],
  [/æ/g, "ae"],
  [/œ/g, "oe"],
  [/þ/g, "th"],
  [/ß/g, "ss"],
  [/ς/g, "σ"],
  [/×/g, "*"],
  [/[−–—‐]/g, "-"],
  [/[‘’ʼ`]/g, "'"],
  [/[“”„«»「」]/g, '"'],
  [/d%/g, "d100"],
];

// Unicode keeps each script's digits in a run that begins at a zero.
function digit(letter) {
  let zero = letter.codePointAt(0);
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero -= 1;
  return (letter.codePointAt(0) - zero) % 10;
}

function letters(text) {
  let plain = text.normalize("NFKD").toLowerCase();
  plain = plain.replace(/[\p{Mn}\p{Cf}]/gu, "").replace(/\p{Nd}/gu, digit);
  for (const [written, read] of SPELLINGS) plain = plain.replace(written, read);
  return plain
    .replace(/\s+/g, " ")
    .trim()
    .replace(/(\d),(?=\d{3}\b)/g, "$1")
    .replace(/(\d) ?([-+*x]) ?(?=d?\d)/g, (_, before, sign) => before + sign.replace("x", "*"));
}

function fold(text) {
  return letters(text)
    .replaceAll("'", "")
    .replace(/(\p{L})-/gu, "$1 ")
    .replace(/[-+*](?!d?\d)/g, " ")
    .replace(/[^\p{L}\p{N}\p{So}\p{Mc}+*-]+/gu, " ")
    .trim();
}

function holds(folded, term) {
  if (folded.includes(term)) return true;
  const joined = term.replaceAll(" ", "");
  return /^\p{L}+$/u.test(joined) && new RegExp(`(^| )${[...joined].join(" ?")}( |$)`, "u").test(folded);
}

function terms(typed) {
  const found = letters(typed.replaceAll(" AND ", " ")).matchAll(/(-(?=[\p{L}"]))?(?:"([^"]*)"|([^ ]+))/gu);
  return [...found].flatMap(([, minus, phrase, word]) => {
    const folded = fold(phrase ?? word);
    const parts = phrase || minus ? [folded] : folded.split(" ");
    return parts.filter(Boolean).map((term) => ({ term, wanted: !minus }));
  });
}

// A function that says whether a text is found by what was typed.
export function search(typed) {
  const alternatives = typed
    .split(" OR ")
    .map(terms)
    .filter((each) => each.length);
  return (text) => {
    if (!alternatives.length) return letters(text).includes(letters(typed));
    const folded = fold(text);
    return alternatives.some((each) => each.every(({ term, wanted }) => holds(folded, term) === wanted));
  };
}
