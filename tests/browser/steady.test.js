// What holds for every control: it stays under the pointer, and one press of it does one thing.

import assert from "node:assert/strict";
import { DESKTOP, PHONE, scenario } from "./harness.js";

const CONTROLS = ".view:not([hidden]) :is(button:not(.calls *), input[type=radio])";
const SCREENS = Object.entries({ phone: PHONE, desktop: DESKTOP });

/** A finger on a phone, or else the mouse. */
async function pointerOf({ page }, { hasTouch }) {
  const { mouse } = page;
  if (!hasTouch) {
    const move = ({ x, y }) => mouse.move(x, y);
    return { down: (at) => move(at).then(() => mouse.down()), move, up: () => mouse.up() };
  }
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  return { down: (at) => touch("touchStart", at), move: (at) => touch("touchMove", at), up: () => touch("touchEnd") };
}

/** The middle of an element on the screen, or nothing if it has gone. */
const middleOf = (element) =>
  element.evaluate((it) => {
    const { x, y, width, height } = it.getBoundingClientRect();
    return height ? { x: Math.round(x + width / 2), y: Math.round(y + height / 2) } : undefined;
  });
const isNear = (a, b) => Math.abs(a.x - b.x) <= 1 && Math.abs(a.y - b.y) <= 1;

/** How many actions Undo could take back. */
const stepCount = ({ page }) =>
  page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("arbiter"));
    const record = await result(database.transaction("rounds").objectStore("rounds").get(sessionStorage.round));
    return record.value.past.length;
  });

/** Each control that a state shows, but for the like squares and moves, with the state made anew for each. */
async function* controlsOf(user, prepare) {
  for (let index = 0; ; index++) {
    await prepare(user);
    const all = await user.page.evaluateHandle(
      (selector) =>
        [...document.querySelectorAll(selector)].filter(
          (it) =>
            it.checkVisibility() &&
            !it.matches("#pgn-open, .board :not([data-spot=e2]), .moves button:not(:nth-of-type(3))"),
        ),
      CONTROLS,
    );
    const control = (await all.getProperty(String(index))).asElement();
    if (!control) return assert.ok(index > 5, `Only ${index} controls were found.`);
    yield [control, await control.evaluate((it) => it.ariaLabel || it.textContent || it.parentElement.textContent)];
  }
}

/** Opens a link in the tab as if it were new. */
async function reopen(user, hash) {
  await user.page.evaluate(async (address) => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("arbiter"));
    await result(database.transaction("rounds", "readwrite").objectStore("rounds").clear());
    sessionStorage.clear();
    history.replaceState(null, "", address);
  }, hash);
  await user.reload();
}

const ROUND = `#games?${new URLSearchParams({
  pgn: "1. e4 e5 2. Nf3 ?? 3. Bc4 Nf6 4. d3 Be7 5. O-O ?? 6. Re1 *",
  other: "e4 e5",
  pgn2: "1. d4 d5 2. Ke3 *",
})}`;
const STATES = {
  "a refusal": (user) => reopen(user, "#play?moves=e4+e5&try=Nf4"),
  "a proof": (user) => reopen(user, "#play?moves=e4+e5&flag=white"),
  "a path": (user) => reopen(user, "#knight?blocked=b3"),
  "a round": (user) => reopen(user, ROUND),
};
/** Their job is to show something elsewhere: a game on the board, or a place in a sheet. */
const LEADING = "#new-form *, #fen-form *, #game-list *, #mend-all, #games-work *";

for (const [screen, context] of SCREENS) {
  scenario(
    `${screen}: a piece is dropped where it was aimed, however the page is scrolled`,
    { context },
    async (user) => {
      const pointer = await pointerOf(user, context);
      for (const [from, to, scroll] of [
        ["e2", "e4", 0],
        ["e7", "e5", 120],
        ["d2", "d4", 200],
      ]) {
        await user.page.evaluate((top) => scrollTo(0, top), scroll);
        const [start, end] = [await middleOf(user.spot(from)), await middleOf(user.spot(to))];
        await pointer.down(start);
        await pointer.move({ x: start.x, y: (start.y + end.y) / 2 });
        await user.page.locator(`#play-view[aria-busy=false] [data-spot=${from}][data-marks~=selected]`).waitFor();
        assert.deepEqual(await middleOf(user.spot(to)), end);
        await pointer.move(end);
        await pointer.up();
        await user.settle();
        assert.deepEqual(await middleOf(user.spot(to)), end);
      }
      assert.deepEqual(await user.moves(), ["1. e4", "e5", "2. d4"]);
    },
  );

  for (const [state, prepare] of Object.entries(STATES)) {
    scenario(`${screen}: no control of ${state} moves as it is pressed`, { context }, async (user) => {
      const pointer = await pointerOf(user, context);
      const moved = [];
      for await (const [control, name] of controlsOf(user, prepare)) {
        // The page is left at its top where it can be, since it cannot then scroll back to make up for a change.
        const mayLead = await control.evaluate((it, leading) => {
          scrollTo(0, 0);
          if (it.getBoundingClientRect().bottom > innerHeight) it.scrollIntoView({ block: "center" });
          it.addEventListener("click", () => (window.isClicked = true));
          return it.matches(leading);
        }, LEADING);
        const before = await middleOf(control);
        await pointer.down(before);
        const pressed = await middleOf(control);
        await pointer.up();
        await user.page.waitForFunction(() => window.isClicked).catch(() => assert.fail(`${name} got no click.`));
        await user.settle();
        const lifted = (await middleOf(control)) ?? before;
        if (!isNear(before, pressed) || (!mayLead && !isNear(before, lifted))) moved.push({ name, before, lifted });
      }
      assert.deepEqual(moved, []);
    });
  }
}

scenario("Enter on any control makes at most one change to the round, even if it is held", {}, async (user) => {
  const prepare = async () => {
    await reopen(user, ROUND);
    await user.type("#pgn", "1. Ke2");
  };
  for await (const [control, name] of controlsOf(user, prepare)) {
    const before = await stepCount(user);
    await control.focus();
    for (let repeat = 0; repeat < 3; repeat++) {
      await user.page.keyboard.down("Enter");
      await user.settle();
    }
    await user.page.keyboard.up("Enter");
    assert.ok(Math.abs((await stepCount(user)) - before) <= 1, name);
  }
});

scenario("Enter on a row of the list only goes to its game", { hash: ROUND }, async (user) => {
  const statuses = await user.statuses();
  for (const next of [/^Keep/, /^Mend$/]) {
    await user.page.focus("#game-list :checked");
    await user.key("Enter");
    assert.match(await user.page.textContent(":focus"), next);
    assert.deepEqual([await user.statuses(), await stepCount(user)], [statuses, 1]);
    await user.page.focus("#game-list :checked");
    await user.key("ArrowDown");
  }
});

scenario(
  "the second click of a double click presses nothing that has come under it",
  { context: { viewport: PHONE.viewport } },
  async (user) => {
    await user.type("#fen", "4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 w - -");
    const load = user.page.getByRole("button", { name: "Load FEN" });
    await load.scrollIntoViewIfNeeded();
    const { x, y } = await middleOf(load);
    await user.page.evaluate(() => {
      window.clicks = 0;
      document.body.addEventListener("click", () => window.clicks++);
    });
    await user.page.mouse.move(x, y);
    for (const clickCount of [1, 2]) {
      await user.page.mouse.down({ clickCount });
      await user.page.mouse.up({ clickCount });
      await user.settle();
    }
    assert.deepEqual([await user.sees("#play-board"), await user.page.evaluate(() => window.clicks)], [true, 1]);
  },
);

scenario(
  "a phone says what Arbiter is, and shows the board of a FEN or a game that is chosen",
  { context: PHONE },
  async (user) => {
    for (const part of ["h1 small", "#play-board", "#play-verdict strong"]) assert.ok(await user.sees(part), part);
    await user.type("#fen", "4k3/8/8/8/8/8/8/R3K3 w - -");
    await user.tap("#fen-form button");
    assert.deepEqual([await user.sees("#play-board"), await user.pieceOn("b1")], [true, ""]);
    await user.follow("Games");
    await user.tap("#pgn-example");
    await user.tap("#game-list label:nth-child(2)");
    assert.deepEqual([await user.sees("#games-board"), await user.pieceOn("h4")], [true, "black queen"]);
  },
);
