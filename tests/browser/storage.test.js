// What the browser keeps of a round, what it must not keep, and what the last release left there.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { scenario } from "./harness.js";

const games = { hash: "#games" };
const SHEET = '[White "Ann"]\n[Black "Zed"]\n\n1. e4 e5 2. Nf3 *';
const released = JSON.parse(readFileSync(new URL("fixtures/format-1.json", import.meta.url), "utf8"));

const offers = (user) => user.page.locator("#earlier button").allTextContents();

/** Puts a record into the store, if one is given, and gives all that it then holds. */
const stored = (user, record) =>
  user.page.evaluate(
    async (json) => {
      const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const rounds = (await result(indexedDB.open("arbiter"))).transaction("rounds", "readwrite").objectStore("rounds");
      const revive = (key, value) =>
        key === "bytes" ? Uint8Array.from(atob(value), (it) => it.charCodeAt(0)).buffer : value;
      if (json) rounds.put(JSON.parse(json, revive));
      return result(rounds.getAll());
    },
    record && JSON.stringify(record),
  );

scenario("a round is never in the browser's history, and erasing leaves none of it", games, async (user) => {
  const addresses = [];
  user.page.on("framenavigated", (frame) => addresses.push(frame.url()));
  await user.add(SHEET);
  assert.match(await user.link(), /#games\?pgn=.*Ann/);
  await user.follow("Knight");
  await user.follow("Games");
  await user.press("Clear the round");
  user.page.once("dialog", (dialog) => dialog.accept());
  await user.press("Erase all that this browser keeps");
  const session = await user.page.evaluate(() => JSON.stringify(sessionStorage));
  assert.ok(addresses.some((address) => address.endsWith("#games")));
  assert.doesNotMatch(
    JSON.stringify([addresses, session, await stored(user), await user.page.inputValue("#link")]),
    /Ann|Nf3/,
  );
});

scenario("a round is offered first, however many links have been opened since", games, async (user) => {
  await user.add(SHEET);
  const address = user.page.url();
  for (const move of ["a3", "b3", "c3", "d3", "e3", "f3"]) await user.newTab(`${address}?pgn=1.+${move}+*`);
  const offered = await offers(await user.newTab(address));
  assert.deepEqual([offered.length, /Ann – Zed/.test(offered[0])], [7, true]);
});

scenario("a cleared round is offered to no other tab, and its own can still undo that", games, async (user) => {
  await user.add(SHEET);
  await user.press("Clear the round");
  const other = await user.newTab(user.page.url());
  assert.deepEqual([await offers(other), await other.page.isVisible("#erase")], [[], true]);
  await user.reload();
  await user.press("Undo");
  assert.equal(await user.page.inputValue("#sheet"), SHEET);
});

scenario("a round that was cleared long ago is deleted", games, async (user) => {
  await user.add(SHEET);
  await user.press("Clear the round");
  const [record] = await stored(user);
  await stored(user, { ...record, key: "old", time: record.time - 25 * 60 * 60 * 1000 });
  await user.reload();
  assert.deepEqual(
    (await stored(user)).map(({ key }) => key),
    [record.key],
  );
});

for (const [answer, said] of [
  [true, /^This browser keeps the round/],
  [false, /has not agreed to keep it/],
]) {
  scenario(
    `the browser is asked to keep a round, and the page passes on its ${answer ? "yes" : "no"}`,
    games,
    async (user) => {
      await user.page.evaluate((agrees) => {
        window.asked = 0;
        navigator.storage.persist = async () => (window.asked++, agrees);
      }, answer);
      await user.add(SHEET);
      assert.match(await user.page.textContent("#keeping"), said);
      assert.equal(await user.page.evaluate(() => window.asked), 1);
    },
  );
}

scenario("a round that was stored in format 1 opens whole", games, async (user) => {
  const { round, past } = released.record.value;
  await stored(user, released.record);
  await user.reload();
  await user.page.getByText("Go on with the round").click();
  await user.settle();
  assert.deepEqual(await user.statuses(), released.statuses);
  assert.deepEqual([await user.page.inputValue("#pgn"), await user.page.inputValue("#true-move")], ["1. b3 e5", "h6"]);
  assert.match(await user.page.textContent("#undecoded"), /late.pgn.*Søren/);
  for (const [index, { sheets }] of round.games.entries()) {
    await user.select(index + 1);
    assert.deepEqual([await user.page.inputValue("#sheet"), await user.page.inputValue("#other")], sheets);
  }
  const [{ version, value }] = await stored(user);
  assert.deepEqual([version, value.past.map(({ name }) => name)], [2, past.map(({ name }) => name)]);
  await user.press("Redo");
  assert.equal((await user.statuses()).length, 2);
  await user.select(1);
  await user.page.click('#game-line [data-at="0 4"]');
  await user.press("Not sure after all");
  assert.match(await user.page.inputValue("#sheet"), /2\. Nf3 \?\? 3\./);
  await user.press("Add late.pgn");
  assert.match(await user.page.textContent("#game-list"), /Søren – Zed/);
});

scenario("a round that a later release stored is neither opened nor overwritten", games, async (user) => {
  const later = { key: await user.page.evaluate(() => sessionStorage.round), time: 0, version: 99, value: "other" };
  await stored(user, later);
  await user.reload();
  await user.add(SHEET);
  assert.deepEqual(
    (await stored(user)).find(({ key }) => key === later.key),
    later,
  );
});

scenario("the last release's links still open", { hash: released.links.games }, async (user) => {
  assert.match(await user.page.textContent("#game-list"), /Ann.*Bob.*Cy – Zed · two sheets/);
  await user.reload();
  assert.deepEqual([(await user.statuses()).length, new URL(user.page.url()).hash], [3, "#games"]);
  const play = await user.newTab(new URL(released.links.play, user.page.url()).href);
  assert.deepEqual([await play.moves(), (await play.verdict()).slice(0, 3)], [["1. e4", "e5"], "0-1"]);
  const knight = await user.newTab(new URL(released.links.knight, user.page.url()).href);
  assert.deepEqual(await knight.marked("blocked"), ["b3", "f7"]);
});
