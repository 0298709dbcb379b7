// A site with no public address lists links to the files, and a browser saves those in a folder of its own.
// The page knows where it is being served, so it can give the command that the build could not.

import { make } from "./page.js";
import { start } from "./start.js";

const quoted = (word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

start(".fp-download", (block) => {
  if (!location.protocol.startsWith("http")) return;
  const files = [...block.querySelectorAll("a")].map(
    (link) => `-o ${quoted(link.download)} ${quoted(link.href)}`,
  );
  const command = ["curl -fsSL --fail-early", ...files].join(" \\\n  ");
  block.replaceWith(make("div", { className: "fp-paste" }, make("pre", {}, make("code", {}, command))));
});
