// Cuts text into the words that the search compares, and guesses at those that are mistyped.

const STOP_WORDS = new Set(
  `a about all am an and any anything are as at be been but by can could d did didn didnt do does doesn doesnt don dont for from get gets got has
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

// Where one word of a name ends and the next begins, as in retryDelay and HTTPProxy.
const HUMP = /(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/;

/** Applied in order. They need not give a real word, only the same one for each of its forms. */
const ENDINGS = [
  [/our$/, "or"],
  [/z/g, "s"],
  [/(?<=..)ie[sd]$/, "y"],
  [/(?<=..[^su])s$/, ""],
  [/(?<=....)(at)?ion$|(?<=...)(ing|ed|e)$/, ""],
  [/(\p{L})\1$/u, "$1"],
];

const SHORTEST_MISTYPED = 5;
const LONGEST_MISTYPED = 40;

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
function spellings(text) {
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

/** The text with each camelCase name in words, and whole again at its end. Other names are cut at their signs. */
export function withNamesApart(text, staysWhole) {
  let names = "";
  const apart = text.replace(WORD, (word) => {
    if (!HUMP.test(word) || staysWhole(word)) return word;
    names += ` ${word}`;
    return word.split(HUMP).join(" ");
  });
  return apart + names;
}

export function unique(list) {
  return [...new Set(list)];
}

/** How often each word occurs. */
export function tally(words) {
  const counts = new Map();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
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

/** The word, and each form of it that lacks one letter. Two words that share a form differ by one slip. */
function slips(word) {
  return [word, ...[...word].map((_, place) => word.slice(0, place) + word.slice(place + 1))];
}

/**
 * Gives a function that replaces each word that fails `isKnown` with a guess from `sample`, where the commoner
 * word wins. Only the last word can be unfinished.
 */
export function speller(sample, isKnown) {
  const counts = tally(spellings(sample));
  const words = [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a));
  const corrected = (typed) => {
    if (typed.length < SHORTEST_MISTYPED || typed.length > LONGEST_MISTYPED) return undefined;
    const forms = slips(typed);
    return words.find((word) => word[0] === typed[0] && slips(word).some((form) => forms.includes(form)));
  };
  return (text) =>
    text.replace(WORD, (typed, place) => {
      const [word, ...more] = spellings(typed);
      if (!word || more.length || /\d/.test(word) || HUMP.test(typed) || isKnown(word)) return typed;
      const isLast = place + typed.length === text.length;
      return (isLast && words.find((known) => known.startsWith(word))) || corrected(word) || typed;
    });
}
