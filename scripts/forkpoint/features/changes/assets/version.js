// Reads a version as a person types or pastes it, and puts versions in order.

// A phone's number pad may offer only a comma, so that counts as a dot.
const VERSION = /(\d+(?:[.,]\d+)*)([-.]?[a-z][\w.-]*|-\d[\w.-]*)?(?:\+[\w.-]+)?/gi;

/** The one version in `text`, such as the output of `tool --version`. Null if there are none or several. */
export function readVersion(text) {
  const found = [...text.matchAll(VERSION)];
  if (found.length !== 1) return null;
  const [, digits, preview = ""] = found[0];
  const numbers = digits.split(/[.,]/).map(Number);
  return { numbers, preview, text: digits.replaceAll(",", ".") + preview };
}

/** As in Semantic Versioning, a preview comes before its release. */
export function isAfter(one, other) {
  for (let place = 0; place < Math.max(one.numbers.length, other.numbers.length); place++) {
    const difference = (one.numbers[place] ?? 0) - (other.numbers[place] ?? 0);
    if (difference) return difference > 0;
  }
  if (!one.preview || !other.preview) return Boolean(other.preview);
  return one.preview.localeCompare(other.preview, "en", { numeric: true }) > 0;
}
