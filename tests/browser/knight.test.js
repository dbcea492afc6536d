import assert from "node:assert/strict";
import { PHONE, scenario } from "./harness.js";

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

scenario(
  "a blocked end is named, and is no answer from the cache",
  { hash: "#knight", context: PHONE },
  async (user) => {
    await user.tap("#knight-board [data-spot=h8]");
    assert.match(await user.page.innerText(".badged"), /^No path\s+The end, h8, is blocked\.$/);
  },
);

scenario("a smaller board changes no square of the problem", { hash: "#knight" }, async (user) => {
  await user.type("#size", "5\n");
  assert.match(await user.verdict(), /The end, h8, is off the 5×5 board/);
  await user.type("#size", "8\n");
  assert.match(await user.verdict(), /^6 moves a1 .* h8$/);
});

scenario(
  "a link's problem is answered as it is, or not at all",
  { hash: "#knight?blocked=b6,c7+7,2", failedRequests: true },
  async (user) => {
    assert.deepEqual(await user.marked("blocked"), ["b6", "c7", "g2"]);
    const open = (query) => user.newTab(new URL(`#knight?${query}`, user.page.url()).href);
    const large = await open("size=100");
    assert.match(await large.verdict(), /board size from 3 to 26/);
    await large.type("#size", "8\n");
    assert.match(await large.verdict(), /^6 moves/);
    const odd = await open("blocked=junk");
    assert.deepEqual([await odd.verdict(), /"junk" is not a square/.test(await odd.notice())], ["", true]);
  },
);
