import assert from "node:assert/strict";
import { scenario } from "./harness.js";

scenario(
  "a knight goes round blocks, and a reflection comes from the cache",
  { hash: "#knight", ownServer: true },
  async (user) => {
    const said = () => user.page.innerText(".badged");
    assert.match(await said(), /New search\s+6 moves/);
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
    assert.match(await said(), /New search\s+4 moves/);
    await user.press("Left to right");
    assert.match(await said(), /From the cache\s+4 moves\s+j1 .* i2$/);
    await user.reload();
    assert.deepEqual(await user.marked("blocked"), ["h2"]);
    assert.deepEqual((await user.page.locator(".step").allTextContents()).sort(), ["1", "2", "3", "4"]);
  },
);

scenario(
  "typed squares survive a click, and an error names no field",
  { hash: "#knight", failedRequests: true },
  async (user) => {
    await user.page.fill("#start", "7, 2");
    await user.click("d4");
    assert.deepEqual([await user.pieceOn("g2"), await user.marked("blocked")], ["white knight", ["d4"]]);
    await user.enter("#end", "z9");
    assert.match(await user.notice(), /^"z9" is off the 8x8 board/);
    assert.deepEqual([await user.page.inputValue("#end"), await user.marked("goal")], ["z9", ["h8"]]);
  },
);

scenario(
  "the knight is dragged, an odd name is drawn, and a smaller board only hides blocks",
  { hash: "#knight" },
  async (user) => {
    assert.match(await user.page.textContent("#knight-view"), /shortest path.*cache/s);
    await user.drag("a1", "c3");
    assert.deepEqual([await user.page.inputValue("#start"), await user.marked("blocked")], ["c3", []]);
    await user.enter("#start", "g02");
    assert.equal(await user.pieceOn("g2"), "white knight");
    await user.click("g6");
    await user.enter("#size", "5");
    assert.deepEqual(await user.marked("blocked"), []);
    await user.reload();
    await user.enter("#size", "8");
    assert.deepEqual(await user.marked("blocked"), ["g6"]);
  },
);
