// Cuts text into the words that the search compares.

const STOP_WORDS = new Set(
  `a about all am an and any anything are as at be been but by can could d did do does for from get gets got has
  have how i if im in instead into is it its just ll m me my of on or please re really s should so some something t
  than that the them then there this to up ve was we were what which why will with would you your`.split(
    /\s+/,
  ),
);

// These scripts put no space between words. Each character counts as one, and neighbours are matched as pairs.
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/gu;

// Signs at the end are part of a name, as in C++ and C#.
const WORD = /[\p{L}\d][\p{L}\p{M}\d]*(?:[+#]+(?![\p{L}\d]))?/gu;

// A command, a flag or a name such as .NET, which means more than its word.
const MARKED_NAME = /(?<![\w/.-])(?:\/|--|\.)[a-z][\w-]*/g;

/** Applied in order. They need not give a real word, only the same one for each of its forms. */
const ENDINGS = [
  [/our$/, "or"],
  [/z/g, "s"],
  [/(?<=..)ie[sd]$/, "y"],
  [/(?<=..[^su])s$/, ""],
  [/(?<=....)(at)?ion$|(?<=...)(ing|ed|e)$/, ""],
  [/(\p{L})\1$/u, "$1"],
];

const stems = new Map();

function stem(word) {
  if (STOP_WORDS.has(word)) return word;
  if (!stems.has(word)) {
    stems.set(
      word,
      ENDINGS.reduce((cut, [ending, replacement]) => cut.replace(ending, replacement), word),
    );
  }
  return stems.get(word);
}

/** The words as they are spelt, in lower case and without accents. */
export function spellings(text) {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .replaceAll("%", " percent ")
    .replace(/\.(?=md\b)/g, "") // NAME.md stays one word, apart from NAME.
    .replace(UNSPACED, " $& ");
  return plain.match(WORD) ?? [];
}

/** Every word without its ending. */
export function stemsOf(text) {
  return spellings(text).map(stem);
}

export function isContent(word) {
  return !STOP_WORDS.has(word);
}

export function markedNames(text) {
  return text.toLowerCase().match(MARKED_NAME) ?? [];
}

/** Neighbours joined, which also lets "work tree" find "worktree". */
export function pairs(words) {
  return words.slice(1).map((word, place) => words[place] + word);
}
