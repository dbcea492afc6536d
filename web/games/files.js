// Files that the user opens, drops or downloads. Each has an encoding of its own.

/** @import {Undecoded} from "./round.js" */
import { Failure } from "../shared/api.js";
import { button, html } from "../shared/dom.js";

/** A larger text would stall its box. */
const MAX_BYTES = 4 << 20;

const ENCODINGS = {
  "utf-8": "UTF-8",
  "windows-1252": "Latin-1 (Western)",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "utf-16le": "UTF-16",
};

/** @param {File[]} files */
export async function bytesOf(files) {
  if (files.reduce((sum, { size }) => sum + size, 0) > MAX_BYTES) {
    throw new Failure(
      "That is too large for this page, which takes 4 MiB. The command “arbiter check” reads any size.",
      "",
    );
  }
  const read = (/** @type {File} */ file) =>
    file.arrayBuffer().catch(() => Promise.reject(new Failure(`${file.name} cannot be read.`)));
  return Promise.all(files.map(async (file) => ({ name: file.name, bytes: await read(file) })));
}

/** The text, with the line ends that a text area has. A byte order mark overrules `encoding`. @param {ArrayBuffer} bytes @param {string} encoding @returns {Promise<string>} */
export function decode(bytes, encoding) {
  const reader = new FileReader();
  reader.readAsText(new Blob([bytes]), encoding);
  return new Promise((resolve) => (reader.onloadend = () => resolve(String(reader.result).replace(/\r\n?/g, "\n"))));
}

/** @param {string} text */
export function isBinary(text) {
  return [...text.slice(0, 1024)].filter((character) => character < "\t").length > 2;
}

/** Whether it has U+FFFD, or what Latin-1 makes of that. @param {string} text */
export function isUndecoded(text) {
  return /\ufffd|ï¿½/.test(text);
}

/** A line by which to tell whether the encoding is right. @param {string} text */
export function sampleOf(text) {
  if (isBinary(text)) return "This is not PGN text. Unpack it, or export it as PGN; or if it is UTF-16, choose that.";
  const line = text.split("\n").find((it) => /[^ -~\t]/.test(it)) ?? text.split("\n", 1)[0];
  return line.slice(Math.max(0, line.search(/[^ -~\t]/) - 40)).slice(0, 100);
}

/**
 * @param {Undecoded} file
 * @param {{choose: (file: Undecoded, encoding: string) => void, add: (file: Undecoded) => void, discard: (file: Undecoded) => void}} actions
 */
export function encodingChooser(file, { choose, add, discard }) {
  const options = Object.entries(ENCODINGS).map(([value, name]) => html("option", { value }, name));
  const select = html(
    "select",
    { "aria-label": `Encoding of ${file.name}`, "data-key": `encoding ${file.id}` },
    ...options,
  );
  select.value = file.encoding;
  select.addEventListener("change", () => choose(file, select.value));
  return html(
    "article",
    {},
    html("p", {}, html("strong", {}, file.name), " is not UTF-8. Choose the encoding in which this looks right."),
    html("p", { class: "mono sample", role: "status" }, file.sample),
    html(
      "div",
      { class: "row" },
      select,
      button("Add its games", () => add(file), { class: "primary", "aria-label": `Add ${file.name}`, "data-once": "" }),
      button("Discard", () => discard(file), { "aria-label": `Discard ${file.name}`, "data-once": "" }),
    ),
  );
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/x-chess-pgn" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
