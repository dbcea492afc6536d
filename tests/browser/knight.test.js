import assert from "node:assert/strict";
import { scenario } from "./harness.js";

scenario("a knight goes round blocks, and a reflection comes from the cache", { hash: "#knight", ownServer: true }, async (user) => {
  const said = () => user.page.textContent(".badged");
  assert.match(await said(), /New search6 moves/);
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
  assert.match(await said(), /New search4 moves/);
  await user.press("Left to right");
  assert.match(await said(), /From the cache4 moves j1 .* i2$/);
  await user.reload();
  assert.deepEqual(await user.marked("blocked"), ["h2"]);
  assert.deepEqual((await user.page.locator(".step").allTextContents()).sort(), ["1", "2", "3", "4"]);
});

scenario("typed squares survive a click, and an error names no field", { hash: "#knight", failedRequests: true }, async (user) => {
  await user.page.fill("#start", "7, 2");
  await user.click("d4");
  assert.deepEqual([await user.pieceOn("g2"), await user.marked("blocked")], ["white knight", ["d4"]]);
  await user.enter("#end", "z9");
  assert.match(await user.notice(), /^"z9" is off the 8x8 board/);
  assert.deepEqual([await user.page.inputValue("#end"), await user.marked("goal")], ["z9", ["h8"]]);
});
