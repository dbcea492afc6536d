// How games come into the round: typed, from files, or from a link.

/** @import {Fields} from "../shared/address.js" */
/** @import {Round, Undecoded} from "./round.js" */
import { isOwnEntry } from "../shared/address.js";
import { Failure } from "../shared/api.js";
import { focusOn } from "../shared/steady.js";
import { drawNow, onDraw, perform, refresh, tab } from "./desk.js";
import { byId, field, on, redraw } from "../shared/dom.js";
import { bytesOf, decode, encodingChooser, isBinary, isUndecoded, sampleOf } from "./files.js";
import { focusList } from "./focus.js";
import { sheetsIn } from "./link.js";
import * as rounds from "./round.js";
import { amend, change, newGame, round, withAdded } from "./round.js";

const EXAMPLE = `[White "Ann"]
[Black "Bob"]

1. e4 e5 2. Nf3 Nc6 3. Bb5 h6 4. Ba4 b5 5. Bxb5 axb5 6. O-O ?? 7. Re1 Be7 8. d4 PxP *

[White "Cy"]
[Black "Di"]

1. f3 e5 2. g4 Qh4# 1-0
`;

onDraw(() => {
  const { draft, files } = round();
  if (field("pgn").value !== draft) field("pgn").value = draft;
  redraw("undecoded", [files], () => files.map((file) => encodingChooser(file, fileActions)));
});

/** Text that is typed and not yet added becomes games. Gives whether there was any. */
export function addDraft() {
  if (!round().draft.trim()) return false;
  change("adding games", (now) => ({ ...withAdded(now, [newGame([now.draft])]), draft: "" }));
  return true;
}

/** A file that is UTF-8, or has a byte order mark, is added at once. Any other waits for its encoding. @param {File[]} chosen */
function open(chosen) {
  if (!chosen.length) return;
  tab.act({
    name: "opening the files",
    async run() {
      /** @type {import("./round.js").Game[]} */
      const games = [];
      /** @type {Undecoded[]} */
      const undecoded = [];
      for (const { name, bytes } of (await bytesOf(chosen)).reverse()) {
        const text = await decode(bytes, "utf-8");
        if (isUndecoded(text) || isBinary(text)) {
          const encoding = "windows-1252";
          const sample = sampleOf(await decode(bytes, encoding));
          undecoded.unshift({ id: rounds.newId(), before: games[0]?.id, name, bytes, encoding, sample });
        } else games.unshift(newGame([text], name));
      }
      change("opening files", (now) => ({ ...withAdded(now, games), files: [...now.files, ...undecoded] }));
      return {};
    },
  });
  refresh("the check");
}

/** @param {Round} now @param {Undecoded} file */
const without = ({ files }, { id }) => files.filter((it) => it.id !== id);

const fileActions = {
  /** @param {Undecoded} file @param {string} encoding */
  async choose(file, encoding) {
    const sample = sampleOf(await decode(file.bytes, encoding));
    amend(({ files }) => ({ files: files.map((it) => (it.id === file.id ? { ...it, encoding, sample } : it)) }));
    drawNow();
  },
  /** @param {Undecoded} file */
  async add(file) {
    tab.act({
      name: `adding ${file.name}`,
      async run() {
        const text = await decode(file.bytes, file.encoding);
        if (isBinary(text)) throw new Failure(`${file.name} is not PGN text in that encoding.`, "");
        if (round().files.includes(file))
          change("adding a file", (now) => ({
            ...withAdded(now, [newGame([text], file.name)], file.before),
            files: without(now, file),
          }));
        return {};
      },
    });
    await refresh("the check");
    if (round().files.length) focusOn(byId("undecoded").querySelector("select"));
    else focusList();
  },
  /** @param {Undecoded} file */
  async discard(file) {
    await perform("discarding a file", (now) => ({ files: without(now, file) }));
    focusOn(byId("undo-round"));
  },
};

/** A link's games join the round, unless they are there or the entry in the browser's history is the page's own. @param {Fields} fields */
export function restore(fields) {
  const linked = isOwnEntry() ? [] : sheetsIn(fields);
  tab.act({
    name: "opening the link",
    run() {
      const known = rounds.knownSheets();
      const games = linked.filter(([sheet]) => !known.has(sheet)).map((sheets) => newGame(sheets));
      if (games.length) change(rounds.OPENING_A_LINK, (now) => withAdded(now, games));
      return {};
    },
  });
  refresh("the check");
}

byId("pgn").addEventListener("input", () => {
  change("typing", () => ({ draft: field("pgn").value }), "draft");
  drawNow();
});
on("pgn-form", "submit", () => {
  addDraft();
  refresh("the check");
});
on("pgn-example", "click", () => perform("adding the example", (now) => withAdded(now, [newGame([EXAMPLE])])));
on("pgn-open", "click", () => byId("pgn-file").click());
on("pgn-file", "change", () => {
  open([...(field("pgn-file").files ?? [])]);
  // Otherwise choosing the same file again would not count as a change.
  field("pgn-file").value = "";
});
byId("games-view").addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
byId("games-view").addEventListener("drop", (event) => {
  if (event.dataTransfer?.files.length) event.preventDefault();
  open([...(event.dataTransfer?.files ?? [])]);
});
