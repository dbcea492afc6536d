// Files that the user opens, drops or downloads.

import { Failure } from "./api.js";
import { html } from "./dom.js";

/** A larger text would stall its box. */
const MAX_BYTES = 4 << 20;

/** The files as one text, with the line ends that a text area has. @param {File[]} files @param {string} encoding */
export async function readFiles(files, encoding) {
  if (files.reduce((sum, { size }) => sum + size, 0) > MAX_BYTES) {
    throw new Failure("That is too large for this page, which takes 4 MiB. The command “arbiter check” reads any size.", "");
  }
  const read = async (/** @type {File} */ file) => {
    const bytes = await file.arrayBuffer().catch(() => Promise.reject(new Failure(`${file.name} cannot be read.`)));
    const text = new TextDecoder(encoding).decode(bytes);
    if ([...text.slice(0, 1024)].filter((character) => character < "\t").length > 2) {
      throw new Failure(`${file.name} is not PGN text. Unpack it, or export it as PGN; or if it is UTF-16, choose that encoding.`, "");
    }
    return text.replace(/\r\n?/g, "\n");
  };
  return (await Promise.all(files.map(read))).join("\n\n");
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/x-chess-pgn" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
