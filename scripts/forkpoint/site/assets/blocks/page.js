// Small helpers for the page, its address and the browser's storage.

export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Fills each `{name}` in a phrase of `settings.js`. */
export function fill(phrase, values) {
  return phrase.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function parameter(name) {
  return new URLSearchParams(location.search).get(name);
}

/** Changes the address without adding to the history. An empty value removes the parameter. */
export function setParameter(name, value) {
  const url = new URL(location);
  if (value) url.searchParams.set(name, value);
  else url.searchParams.delete(name);
  history.replaceState(history.state, "", url);
}

/** `storage` is "localStorage" or "sessionStorage". Where the reader blocks it, even naming it throws. */
export function recall(storage, key) {
  try {
    return window[storage].getItem(key);
  } catch {
    return null;
  }
}

export function remember(storage, key, value) {
  try {
    window[storage].setItem(key, value);
  } catch {
    // The choice then lasts for this page only.
  }
}
