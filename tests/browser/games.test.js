import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { scenario } from "./harness.js";
import { realFile } from "./server.js";

const games = { hash: "#games" };
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const focused = (user) => user.page.evaluate(() => document.activeElement.id);

scenario("findings lead to the faulty move and to a repair", games, async (user) => {
  await user.press("Use an example");
  await user.reload();
  assert.match(await user.verdict(), /2 games checked 2 have an error./);
  await user.press("View Cy – Di");
  assert.equal(await user.pieceOn("h4"), "black queen");
  await user.press("Line 4: axb5");
  assert.deepEqual([await user.pieceOn("b5"), await focused(user)], ["white bishop", ""]);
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
  const text = `${`${round}\n\n`.repeat(10)}[Event "last"]\n\n1. e4 e5 2. Ke3 *\n`;
  await user.open(file("long.pgn", text));
  assert.match(await user.verdict(), new RegExp(`^${count(text)} games checked 1 has an error`));
  const first = user.page.locator("#reports article").first();
  assert.match(await first.textContent(), new RegExp(`Line ${text.split("\n").length - 1}: Ke3`));
  await first.getByText("Edit the text").click();
  const [selected, below] = await user.page.$eval("#pgn", (it) => [it.value.slice(it.selectionStart, it.selectionEnd), it.scrollHeight - it.scrollTop - it.clientHeight]);
  assert.deepEqual([selected, below < 40, await focused(user)], ["Ke3", true, "pgn"]);
});

scenario("every dropped file is checked, and a misprinted number is a warning", games, async (user) => {
  const dataTransfer = await user.page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["1. d4 d5\r\n2. c4 *\r\n"], "a.pgn"));
    transfer.items.add(new File(["1. f3 e5 7. g3 d5 3. g4 Qh4# 0-1"], "b.pgn"));
    return transfer;
  });
  await user.page.dispatchEvent("#pgn", "drop", { dataTransfer });
  await user.settle();
  assert.match(await user.verdict(), /2 games checked No errors. 1 has a warning./);
  assert.equal(await user.page.getAttribute("#games-verdict", "data-tone"), "warn");
  assert.match(await user.page.locator(".facts").first().textContent(), /^Game 2/);
});

scenario("an encoding can be chosen, and what is no PGN is refused", games, async (user) => {
  await user.open(realFile("pgn-extract--odds.pgn"));
  assert.match(await user.verdict(), /choose the file's encoding/);
  await user.choose("#encoding", "Latin-1 (Western)");
  assert.match(await user.page.textContent("#reports"), /François André Philidor/);
  await user.open(new URL("../../docs/playground.png", import.meta.url).pathname);
  assert.match(await user.notice(), /playground.png is not PGN text/);
  await user.open(file("big.pgn", " ".repeat(5 << 20)));
  assert.match(await user.notice(), /too large/);
});

scenario("a study has its chapters' names, and its variations can be stepped through", games, async (user) => {
  await user.open(realFile("pychess--lichess-study.pgn"));
  assert.doesNotMatch((await user.page.locator("#reports h3").allTextContents()).join(), /Game \d|\? – \?/);
  await user.page.fill("#pgn", "1. e4 e5 (1... c5 2. Nf3 (2. c3) d6) 2. f4 *");
  await user.press("Check games");
  await user.press("2. c3");
  assert.deepEqual([await user.pieceOn("c3"), await user.pieceOn("c5")], ["white pawn", "black pawn"]);
  await user.key("ArrowLeft");
  await user.key("ArrowRight");
  assert.deepEqual([await user.pieceOn("c3"), await user.pieceOn("f3")], ["", "white knight"]);
});

scenario("a game is mended, a rival chosen, and the whole file downloaded", games, async (user) => {
  await user.page.fill("#pgn", '[White "Ann"]\n\n1. e4 e5 2. Nf3 ?? 3. Bb4 Nf6 4. O-O ?? 5. Re1 *\n\n[White "Cy"]\n\n1. d4 {kept} *');
  await user.press("Check games");
  await user.press("Mend Ann – ?");
  const marked = (mark) => user.page.locator(`#game-line [data-marks~=${mark}]`).evaluateAll((all) => all.map((it) => it.dataset.at));
  assert.deepEqual(await marked("changed"), ["0 4", "0 5", "0 8"]);
  assert.equal((await user.marked("doubtful")).length, 2);
  const rival = user.page.locator('#notes [data-ply="8"] [aria-label^="It was"]').first();
  const san = await rival.textContent();
  await rival.click();
  await user.settle();
  assert.deepEqual(await marked("chosen"), ["0 8"]);
  assert.ok((await marked("doubtful")).includes("0 4"));

  const [download] = await Promise.all([user.page.waitForEvent("download"), user.press("Download 2 games, 1 mended")]);
  const text = readFileSync(await download.path(), "utf8").replace(/\s+/g, " ");
  assert.ok(text.includes(`is taken to be 4... ${san}.`) && text.includes("Still doubtful: 2…") && text.includes("1. d4 {kept} *"), text);
  assert.match(execFileSync(process.env.ARBITER, ["check", "--strict", await download.path()], { encoding: "utf8" }), /2 valid/);

  await user.page.getByText("Add the other player's sheet").click();
  await user.page.fill("#other", "e4 e5 Nf3 d6 Bc4 Nf6 O-O h6 Re1");
  await user.press("Mend with both sheets");
  assert.match(await user.page.textContent("#notes"), /3 changes, 0 doubts.*Sheet 1: .* 2... d6/);
});

for (const width of [390, 820, 1280]) {
  scenario(`a real round is readable at ${width} px`, { ...games, context: { viewport: { width, height: 844 } } }, async (user) => {
    await user.open(realFile("broadcaster--dgt-round.pgn"), realFile("chesslib--err.pgn"));
    assert.match(await user.page.locator(".facts").nth(2).textContent(), /Round 1/);
    const heights = await user.page.locator("h3:visible").evaluateAll((all) => all.map((it) => it.offsetHeight));
    assert.ok(Math.max(...heights) < 50, `${heights}`);
    await user.press("Mend 1 faulty game");
    const { y, height } = await user.page.locator("#games-board").boundingBox();
    assert.ok(y > -1 && y + height < 845, "The board is in view.");
    assert.equal(await user.overflow(), 0);
  });
}
