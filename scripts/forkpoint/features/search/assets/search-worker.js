// Loads the index and answers questions, away from the page so that typing never waits for it.
// It answers null if the index did not load.

import { answerer } from "./answers.js";

const loading = fetch(new URL("../../search-index.json", import.meta.url))
  .then((response) => response.json())
  .then(answerer);

addEventListener("message", async ({ data: [typed, agent] }) => {
  try {
    postMessage({ typed, ...(await loading)(typed, agent) });
  } catch {
    postMessage(null);
  }
});
