// Reads a version as a person types or pastes it, and tells which changes may have come after it.

// A phone's number pad may offer only a comma, so that counts as a dot.
const VERSION = /(\d+(?:[.,]\d+)*)([-.]?[a-z][\w.-]*|-\d[\w.-]*)?(?:\+[\w.-]+)?/gi;

/** The one version in `text`, such as the output of `tool --version`. Null if there are none or several. */
export function readVersion(text) {
  const found = [...text.matchAll(VERSION)];
  if (found.length !== 1) return null;
  const [, digits, suffix = ""] = found[0];
  const numbers = digits.split(/[.,]/).map(Number);
  return { numbers, suffix, text: digits.replaceAll(",", ".") + suffix };
}

/** Positive if the numbers of `one` are the higher. What follows the numbers is for the build to order. */
export function compareNumbers(one, other) {
  const places = Array.from({ length: Math.max(one.numbers.length, other.numbers.length) }).keys();
  return [...places].map((n) => (one.numbers[n] ?? 0) - (other.numbers[n] ?? 0)).find(Boolean) ?? 0;
}

/** The build marks a preview. Among other releases with the same numbers we cannot tell, so they count. */
export function mayBeAfter({ release, isPreview }, version) {
  const own = readVersion(release);
  const difference = compareNumbers(own, version);
  if (difference) return difference > 0;
  return own.suffix !== version.suffix && (Boolean(version.suffix) || isPreview === undefined);
}
