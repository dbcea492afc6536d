import assert from "node:assert/strict";
import { scenario } from "./harness.js";

scenario("a knight goes round blocks, and a reflection comes from the cache", { hash: "#knight", ownServer: true }, async (user) => {
  assert.match(await user.verdict(), /New search6 moves/);
  await user.enter("#size", "10");
  await user.page.getByLabel("Sets the end").check();
  await user.click("d4");
  assert.match(await user.verdict(), /2 moves/);
  await user.page.getByLabel("Blocks a square").check();
  await user.click("b3");
  assert.match(await user.verdict(), /a1 → c2 → d4/);
  await user.click("c2");
  assert.match(await user.verdict(), /No path/);
  await user.click("b3");
  await user.enter("#end", "b2");
  assert.match(await user.verdict(), /New search4 moves/);
  await user.press("Left to right");
  assert.match(await user.verdict(), /From the cache4 moves j1 .* i2$/);
  await user.reload();
  assert.deepEqual(await user.marked("blocked"), ["h2"]);
  assert.deepEqual((await user.page.locator(".step").allTextContents()).sort(), ["1", "2", "3", "4"]);
});

scenario("findings lead to the faulty move and to a repair", { hash: "#games" }, async (user) => {
  await user.press("Use an example");
  await user.reload();
  assert.match(await user.verdict(), /2 games checked 1 has an error/);
  assert.deepEqual(await user.page.locator("article .badge").allTextContents(), ["Error", "Warning"]);
  await user.press("View Cy – Di");
  assert.equal(await user.pieceOn("h4"), "black queen");
  await user.press("Line 4: axb5");
  assert.equal(await user.page.$eval("#pgn", (area) => area.value.slice(area.selectionStart, area.selectionEnd)), "axb5");
  assert.equal(await user.pieceOn("b5"), "white bishop");
  await user.press("3… a6 for h6");
  assert.equal(await user.pieceOn("a6"), "black pawn");
  await user.press("End");
  assert.equal(await user.pieceOn("b5"), "black pawn");
  await user.follow("Open in Play");
  assert.equal((await user.moves()).at(-1), "axb5");
});

scenario("a dropped file is checked", { hash: "#games" }, async (user) => {
  const dataTransfer = await user.page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["1. d4 d5\r\n2. c4 *\r\n"], "game.pgn"));
    return transfer;
  });
  await user.page.dispatchEvent("#pgn", "drop", { dataTransfer });
  await user.page.waitForSelector("article");
  assert.match(await user.verdict(), /1 game checked No errors/);
});

scenario("a game with an error is listed first, and a file that is too large leaves no reports", { hash: "#games" }, async (user) => {
  await user.page.fill("#pgn", "1. e4 *\n\n1. d4 *\n\n1. e5 *");
  await user.press("Check games");
  const facts = await user.page.locator("article > .row > .hint").allTextContents();
  assert.deepEqual(facts.map((line) => line.split(" · ")[0]), ["Game 3", "Game 1", "Game 2"]);
  await user.page.setInputFiles("#pgn-file", { name: "big.pgn", mimeType: "text/plain", buffer: Buffer.alloc(2 << 20, " ") });
  assert.match(await user.verdict(), /too large/);
  assert.equal(await user.page.locator("article").count(), 0);
});
