// Checking, files and the board. `round.test.js` has mending, and what a round must never lose.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { file, scenario } from "./harness.js";
import { printed, realFile } from "./server.js";

const games = { hash: "#games" };
const focused = (user) => user.page.evaluate(() => document.activeElement.id);

scenario("findings lead to the faulty move and to a repair", games, async (user) => {
  await user.press("Use an example");
  await user.reload();
  assert.match(await user.verdict(), /2 games 2 have an error./);
  await user.select(2);
  assert.equal(await user.pieceOn("h4"), "black queen");
  await user.select(1);
  await user.press("Line 4: axb5");
  assert.equal(await user.pieceOn("b5"), "white bishop");
  await user.key("ArrowLeft");
  assert.equal(await user.pieceOn("b5"), "black pawn");
  await user.press("3… a6 for h6");
  assert.equal(await user.pieceOn("a6"), "black pawn");
  await user.press("End");
  await user.follow("Open in Play");
  assert.equal((await user.moves()).at(-1), "axb5");
});

scenario("every game of a long file is checked, and its text can be edited at a finding", games, async (user) => {
  const round = readFileSync(realFile("shakmaty--twic1599_100k.pgn"), "utf8");
  const count = (text) => text.match(/^\[Event /gm).length;
  // With its quotes and line ends escaped, it is more than one request holds.
  const text = `${`${round}\n\n`.repeat(10)}[Event "last"]\n\n1. e4 {😀${"\n".repeat(30)}😀} e5 2. Ke3 *\n`;
  await user.open(file("long.pgn", text));
  assert.match(await user.verdict(), new RegExp(`^${count(text)} games 1 has an error`));
  await user.press("Copy a link");
  assert.match(await user.notice(), /A link cannot carry/);
  await user.press("Edit the text");
  const [selected, below] = await user.page.$eval("#sheet", (it) => [
    it.value.slice(it.selectionStart, it.selectionEnd),
    it.scrollHeight - it.scrollTop - it.clientHeight,
  ]);
  assert.deepEqual([selected, below < 40, await focused(user)], ["Ke3", true, "sheet"]);
});

scenario("two dropped sheets of bare moves are two games, and can be made one", games, async (user) => {
  const dataTransfer = await user.page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["d4 d5\r\nc4 e6\r\n"], "a.pgn"));
    transfer.items.add(new File(["d4 d5 c4 e6 Nc3"], "b.pgn"));
    return transfer;
  });
  await user.page.dispatchEvent("#pgn", "drop", { dataTransfer });
  await user.settle();
  assert.deepEqual(await user.statuses(), ["Valid", "Valid"]);
  await user.press("Use as the other sheet");
  assert.deepEqual([await user.statuses(), await user.pieceOn("c3")], [["Sound"], "white knight"]);
  await user.press("Part the sheets");
  assert.equal((await user.statuses()).length, 2);
});

scenario("each file has its own encoding, and a byte order mark settles it", games, async (user) => {
  const sheet = (name) => `[White "${name}"]\n\n1. e4 *\n`;
  await user.open(file("a.pgn", Buffer.from(sheet("Müller"), "latin1")));
  assert.match(await user.page.textContent("#undecoded"), /a.pgn is not UTF-8.*Müller/);
  await user.choose("#undecoded select", "Cyrillic");
  await user.page.getByText("Mьller").waitFor();
  await user.reload();
  await user.choose("#undecoded select", "Latin-1 (Western)");
  await user.page.getByText("Müller").waitFor();
  await user.press("Add a.pgn");
  await user.open(file("b.pgn", sheet("Sørensen")), file("c.pgn", Buffer.from(`\ufeff${sheet("Šarić")}`, "utf16le")));
  const { name, text } = await user.download();
  assert.deepEqual([name, text.match(/(?<=White ").*(?=")/g)], ["games-mended.pgn", ["Müller", "Sørensen", "Šarić"]]);

  await user.add(sheet("R\ufffdti"));
  assert.match((await user.download()).text, /Müller.*R\ufffdti/s);
  assert.match(await user.verdict(), /Game 4 has a character that did not decode/);
});

scenario("what is no PGN is refused", games, async (user) => {
  await user.open(new URL("../../docs/playground.png", import.meta.url).pathname);
  await user.press("Add playground.png");
  assert.match(await user.notice(), /playground.png is not PGN text/);
  await user.open(file("big.pgn", " ".repeat(5 << 20)));
  assert.match(await user.notice(), /too large/);
  assert.deepEqual(await user.statuses(), []);
});

scenario(
  "the download is what the command writes, whatever the file holds",
  { ...games, failedRequests: true },
  async (user) => {
    const text = [
      '[White "Ann"]\n\n1. e4 e5 (1... Ke7 2. d4) 2. Nf3 *',
      "1;e4;e5\n2;Sf3;Sc6\n3;Lb5;1-0",
      '[FEN "8/8"]\n\n1. e4 {copied} *',
      readFileSync(realFile("broadcaster--dgt-round.pgn"), "utf8").trim(),
      '[White "Cy"]\n\n1. d4 {never closed d5 *',
    ].join("\n\n");
    await user.open(file("round 3.pgn", text));
    assert.equal(await user.page.locator("#mend").isVisible(), true);
    const download = await user.download();
    const lineless = (pgn) => pgn.replace(/\s+/g, " ").replace(/on line \d+/g, "on a line");
    assert.deepEqual(
      [download.name, lineless(download.text)],
      ["round 3-mended.pgn", lineless(printed(["mend"], text).text)],
    );
    await user.select(3);
    await user.press("Remove this game");
    assert.equal(printed(["check"], (await user.download()).text).status, 0);
  },
);

scenario("the download has the text as it is now, under a name that is true of it", games, async (user) => {
  await user.open(file("first.pgn", "1. e4 *"));
  await user.page.fill("#sheet", "1. d4 *");
  assert.deepEqual(await user.statuses(), ["Not checked"]);
  const edited = await user.download();
  assert.deepEqual([edited.name, edited.text.endsWith("1. d4 *\n\n")], ["first-mended.pgn", true]);
  await user.press("Clear the round");
  await user.page.fill("#pgn", "1. c4 *");
  const typed = await user.download();
  assert.deepEqual([typed.name, typed.text.endsWith("1. c4 *\n\n")], ["games-mended.pgn", true]);
});

scenario("comments and pockets are shown, and the keyboard enters variations", games, async (user) => {
  await user.open(realFile("pychess--lichess-study.pgn"));
  assert.doesNotMatch((await user.page.locator(".game-name").allTextContents()).join(), /\d\. Game|\? – \?/);
  await user.add("{A trap} 1. e4 e5 {solid [%clk 1:00:00]} (1... c5 2. Nf3 (2. c3) d6) (1... e6) 2. f4 *");
  assert.deepEqual(await user.page.locator(".comment").allTextContents(), ["A trap", "solid"]);
  await user.press("Start");
  const reached = [];
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowDown", "ArrowLeft"]) {
    await user.key(key);
    reached.push(await user.page.textContent("#game-line [aria-current]"));
  }
  assert.deepEqual(reached, ["1… c5", "1… e6", "e5", "1… c5", "2. Nf3", "2. c3", "1… c5"]);
  await user.add('[Variant "Crazyhouse"]\n\n1. e4 d5 2. exd5 Qxd5 3. Nc3 *');
  assert.deepEqual(
    await user.page.locator("#games-table .pocket").evaluateAll((all) => all.map((it) => it.ariaLabel)),
    ["Black's pocket: 1 pawn", "White's pocket: 1 pawn"],
  );
});

for (const width of [390, 820, 1280]) {
  scenario(
    `a real round is readable at ${width} px`,
    { ...games, context: { viewport: { width, height: 844 } } },
    async (user) => {
      await user.open(realFile("broadcaster--dgt-round.pgn"), realFile("chesslib--err.pgn"));
      await user.press("Mend 2 games");
      assert.ok(await user.sees("#games-board"));
      assert.equal(await user.overflow(), 0);
    },
  );
}

scenario("a forfeit with no moves is downloaded as the command leaves it", games, async (user) => {
  const text = '[White "A"]\n[Black "B"]\n[Result "1-0"]\n\n[White "C"]\n[Black "D"]\n\n1. e4 *\n';
  await user.add(text);
  assert.deepEqual(await user.statuses(), ["Valid", "Valid"]);
  assert.match(await user.page.textContent("#findings"), /nothing wrong/);
  assert.equal((await user.download()).text, printed(["mend"], text).text);
  assert.match(await user.verdict(), /All are finished/);
});

scenario("a sheet is checked in its own piece letters", games, async (user) => {
  await user.add("1. e4 e5 2. Sf3 Sc6 3. Lb5 a6 1-0");
  assert.deepEqual([await user.statuses(), await user.pieceOn("b5")], [["Valid"], "white bishop"]);
  assert.match(await user.page.textContent("#findings"), /Piece letters: de/);
  await user.add("1. e4 e5 2. Sf3 Sc6 3. Lb6 a6 1-0\n\n1. d4 Sf6 2. Lg5 *");
  assert.deepEqual(await user.statuses(), ["Valid", "1 error", "Valid"]);
  assert.match(await user.page.textContent("#findings"), /Line 1: Lb6/);
});
