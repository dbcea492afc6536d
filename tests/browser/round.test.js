// Mending a round, which must lose no text and no choice.

import assert from "node:assert/strict";
import { DESKTOP, PHONE, file, scenario } from "./harness.js";
import { printed, realSheets } from "./server.js";

const games = { hash: "#games" };
const tags = (white) => `[White "${white}"]\n[Black "Zed"]\n\n`;
const HOLED = "1. e4 e5 2. Nf3 ?? 3. Bc4 Nf6 4. d3 Be7 5. O-O ?? 6. Re1 *";
const SHEETS = [
  tags("Ann") + HOLED,
  `${tags("Bob")}1. d4 d5 2. Sf3 ?? 3. Lf4 e6 4. e3 *`,
  `${tags("Cy")}1. c4 e5 2. Nc3 3. g3 d5 4. cxd5 *`,
];
const CASTLED = "1. e4 b6 2. Nf3 Ba6 3. g3 e6 4. Bg2 d6 5. O-O Nf6 6. Re1 Be7 1-0";

const sheet = (user) => user.page.inputValue("#sheet");
const marked = (user, mark) =>
  user.page
    .locator(`#game-line [data-marks~=${mark}]`)
    .evaluateAll((all) => all.map((it) => Number(it.dataset.at.split(" ")[1])));
const moveAt = async (user, ply) => (await user.page.textContent(`#game-line [data-at="0 ${ply}"]`)).split(" ").at(-1);

async function click(user, selector) {
  const text = await user.page.locator(selector).first().textContent();
  await user.page.locator(selector).first().click();
  await user.settle();
  return text;
}
const goTo = (user, ply) => click(user, `#game-line [data-at="0 ${ply}"]`);
const chooseRival = (user) => click(user, '#choices [aria-label^="It was "]');

scenario("mendings and choices outlast a check, an edit of another game and a reload", games, async (user) => {
  await user.add(SHEETS.join("\n\n"));
  await user.press("Mend 3 games");
  const rival = await chooseRival(user);
  const before = await user.statuses();
  await user.press("Check");
  await user.select(3);
  await user.page.fill("#sheet", SHEETS[2].replace("Cy", "Cyril"));
  await user.press("Check");
  await user.reload();
  await user.select(1);
  assert.deepEqual([await user.statuses(), await marked(user, "sure"), await moveAt(user, 4)], [before, [4], rival]);
});

scenario("a later choice stands when an earlier move is kept, and each can be undone", games, async (user) => {
  await user.add(HOLED);
  await user.press("Mend");
  await goTo(user, 10);
  const rival = await chooseRival(user);
  await goTo(user, 4);
  await click(user, "#choices .primary");
  assert.deepEqual(
    [await marked(user, "sure"), await marked(user, "doubtful"), await moveAt(user, 10)],
    [[4, 10], [], rival],
  );
  await user.reload();
  await user.press("Undo");
  assert.deepEqual(await marked(user, "sure"), [10]);
  await user.press("Undo");
  assert.equal(await sheet(user), HOLED);
  await user.press("Redo");
  await goTo(user, 10);
  await user.press("Not sure after all");
  assert.deepEqual([await sheet(user), await marked(user, "doubtful")], [HOLED, [4, 10]]);
});

scenario("a choice in an empty row is written in that row, and adds no move", games, async (user) => {
  for (const [text, chosen] of [
    ["1. e4 e5 2. 3. Bb5 a6 4. Bxc6 dxc6 5. Nxe5 *", "2. _ Nc6 {sure} 3."],
    ["1;e4;e5\n2;;\n3;Bb5;a6\n4;Bxc6;dxc6\n5;Nxe5;", "\n2; _ Nc6 {sure};\n"],
    ["1. e4 e5  4. Bxc6 dxc6\n2.  5. Nxe5\n3. Bb5 a6", "\n2. _ Nc6 {sure}  5."],
  ]) {
    await user.add(text);
    await user.press("Mend");
    await goTo(user, 4);
    assert.equal(await user.page.getByText("Illegal, but it stood").count(), 0);
    await user.enter("#true-move", "Nc6");
    assert.ok((await sheet(user)).includes(chosen), await sheet(user));
    assert.deepEqual([await marked(user, "sure"), await moveAt(user, 9)], [[4], "Nxe5"]);
    await goTo(user, 4);
    await user.press("Not sure after all");
    assert.deepEqual([/Nc6|sure/.test(await sheet(user)), await moveAt(user, 9)], [false, "Nxe5"]);
  }
});

scenario("a typed move is read in the sheet's letters too, and stays with its game", games, async (user) => {
  await user.add("1. e4 e5 2. Cf3 Cc6 3. Ac4 Ac5 4. De2 d6 5. ?? Cf6 6. d3 *");
  await user.press("Mend");
  await goTo(user, 9);
  await user.enter("#true-move", "Rf1");
  assert.match(await user.notice(), /Rf1 or Kf1/);
  await user.press("Accept");
  assert.notEqual((await user.statuses())[0], "Accepted");
  await user.enter("#true-move", "Cc3");
  assert.deepEqual([await marked(user, "sure"), await moveAt(user, 9)], [[9], "Nc3"]);
  assert.equal(await user.page.inputValue("#true-move"), "");
  await goTo(user, 11);
  await user.page.fill("#true-move", "a3");
  await user.add(HOLED);
  assert.equal(await user.page.inputValue("#true-move"), "");
  await user.reload();
  await user.select(1);
  await user.press("It was this");
  assert.deepEqual([await marked(user, "sure"), await moveAt(user, 11)], [[9, 11], "a3"]);
});

scenario("a choice on a board that an edit has outdated is refused aloud", games, async (user) => {
  await user.add(HOLED);
  await user.press("Mend");
  await user.page.fill("#sheet", `{late} ${HOLED}`);
  const rival = await chooseRival(user);
  assert.match(await user.notice(), new RegExp(`has changed.*Not done: the choice of ${rival}`, "s"));
  await chooseRival(user);
  assert.equal(await sheet(user), `{late} ${HOLED.replace("??", `${rival} {sure}`)}`);
});

scenario("an error in a download is still one when that file is opened", games, async (user) => {
  await user.add("1. f3 e5 2. g4 Qh4# 1-0");
  await user.open(file("again.pgn", (await user.download()).text));
  await user.press("Mend");
  assert.deepEqual(
    [await user.statuses(), await user.page.isVisible("#accept")],
    [["1 error left", "1 error left"], false],
  );
});

scenario("a file that waits for its encoding keeps its place in the round", games, async (user) => {
  const first = file("first.pgn", Buffer.from(`${tags("Søren")}1. e4 *`, "latin1"));
  await user.open(first, file("second.pgn", SHEETS[0]));
  await user.press("Add first.pgn");
  const names = await user.page.locator("#game-list .game-name").allTextContents();
  assert.deepEqual(names, ["1. Søren – Zed", "2. Ann – Zed"]);
});

scenario("erasing leaves nothing of a round, and spares one that another tab has open", games, async (user) => {
  const other = await user.page.context().newPage();
  await other.goto(user.page.url());
  await other.locator("#games-view:not([inert])").waitFor();
  await other.fill("#pgn", "still wanted");
  const key = await other.evaluate(() => sessionStorage.round);
  await user.add(SHEETS[0]);
  await user.press("Clear the round");
  user.page.once("dialog", (dialog) => dialog.accept());
  await user.press("Erase all that this browser keeps");
  await other.waitForFunction((old) => sessionStorage.round !== old, key);
  assert.ok(!(await user.page.content()).includes("Zed"));
  await user.reload();
  assert.deepEqual(
    [await user.page.locator("#earlier button").count(), await user.page.isVisible("#undo-round")],
    [1, false],
  );
  await other.reload();
  await other.locator("#games-view:not([inert])").waitFor();
  assert.equal(await other.inputValue("#pgn"), "still wanted");
});

scenario("a second sheet stays with its own game", games, async (user) => {
  await user.add(SHEETS[0]);
  await user.page.fill("#other", "e4 e5 Nf3 d6 Bc4 Nf6 d3 Be7 O-O h6 Re1");
  await user.open(file("more.pgn", SHEETS[1]));
  assert.deepEqual([await user.page.inputValue("#other"), await user.statuses()], ["", ["2 changes", "1 error"]]);
  await user.select(1);
  await user.press("Show as written");
  await user.press("Mend");
  assert.deepEqual([await moveAt(user, 4), await moveAt(user, 10)], ["d6", "h6"]);
});

scenario("sheets that name the same players are paired at one press", games, async (user) => {
  await user.open(file("a.pgn", SHEETS.join("\n\n")), file("b.pgn", `${tags("Cy")}1. c4 e5 2. Nc3 Nf6 *`));
  await user.press("Pair the two sheets of 1 game");
  assert.deepEqual([(await user.statuses()).length, await moveAt(user, 4)], [3, "Nf6"]);
});

scenario("a double click makes one choice", games, async (user) => {
  await user.add(HOLED);
  await user.press("Mend");
  const rival = user.page.locator('#choices [aria-label^="It was "]').first();
  const [san, { x, y }] = [await rival.textContent(), await rival.boundingBox()];
  await user.page.mouse.move(x + 9, y + 9);
  for (const clickCount of [1, 2]) {
    await user.page.mouse.down({ clickCount });
    await user.page.mouse.up({ clickCount });
    await user.settle();
  }
  assert.equal(await sheet(user), HOLED.replace("??", `${san} {sure}`));
});

scenario("a true move is typed or dragged, into a hole, a gap or a swap, in any letters", games, async (user) => {
  await user.add(SHEETS[1]);
  await user.press("Mend");
  await user.enter("#true-move", "Ke7");
  assert.match(await user.notice(), /own pawn|e7/);
  await user.enter("#true-move", "Na6");
  assert.match(await sheet(user), /2\. Sf3 ♘a6 \{sure\} 3/);

  await user.add("1. e4 e5 {solid} 2. Bb5 a6 3. Bxc6 dxc6 4. Nxe5 *");
  await user.press("Mend");
  await goTo(user, 4);
  await user.enter("#true-move", "Nc6");
  assert.match(await sheet(user), /^1\. e4 e5 \{solid\} _ Nc6 \{sure\} 2\./);

  await user.add("1. e4 e5 2. Nc6 Nf3 3. Bb5 a6 *");
  await user.press("Mend");
  await goTo(user, 3);
  await user.press("Keep Nf3");
  assert.equal(await sheet(user), "1. e4 e5 2. Nf3 {sure} Nc6 3. Bb5 a6 *");

  await user.add(HOLED);
  await user.press("Mend");
  await user.drag("a7", "a5");
  assert.deepEqual([await moveAt(user, 4), await marked(user, "sure")], ["a5", [4]]);
});

scenario("an illegal move that stood is marked from its finding, or from the mended game", games, async (user) => {
  const marks = [
    () => user.press("It was really played"),
    async () => (await user.press("Mend"), await goTo(user, 9), user.press("Illegal, but it stood")),
  ];
  for (const mark of marks) {
    await user.add(CASTLED);
    await mark();
    assert.equal(await sheet(user), CASTLED.replace("O-O", "O-O {stood}"));
    assert.match(await user.page.textContent("#findings"), /The move stood/);
  }
});

scenario("a move that stood is marked on the sheet that has it, and never on an innocent move", games, async (user) => {
  await user.add("1. d4 e6 2. e3 Bb4+ 3. Nc3 Nf6 4. Ne4 Nxe4 5. c3 Be7 6. Bd3 d5 1-0");
  await user.press("Mend");
  await goTo(user, 2);
  assert.equal(await user.page.getByText("Illegal, but it stood").count(), 0);
  assert.match(await user.page.textContent("#findings"), /As written, 4\. Ne4 is illegal.*pinned/);
  await user.press("It was really played");
  assert.match(await sheet(user), /4\. Ne4 \{stood\}/);

  const legal = CASTLED.replace("O-O", "Rf1").replace("Re1", "d3");
  await user.add(legal);
  await user.page.fill("#other", legal.replace("Rf1", "O-O"));
  await user.press("Check");
  await goTo(user, 9);
  await user.press("Illegal, but it stood");
  assert.deepEqual([await sheet(user), /O-O \{stood\}/.test(await user.page.inputValue("#other"))], [legal, true]);
});

scenario("a confirmation that was typed in any form can be taken back", games, async (user) => {
  for (const mark of ["{Sure.}", "sure", "; sure", "(sure)"]) {
    await user.add(`1. e4 e5 2. Nf3 h6 ${mark}\n3. Bc4 {sure} ?? 4. d3 *`);
    await user.press("Mend");
    await goTo(user, 4);
    await user.press("Not sure after all");
    assert.equal(await sheet(user), "1. e4 e5 2. Nf3 h6\n3. Bc4 {sure} ?? 4. d3 *");
  }
});

scenario("a download is called finished only if it is whole and strictly valid", games, async (user) => {
  const verdict = () => user.page.textContent("#games-verdict");
  await user.add("1. e4 e5 1-0");
  await user.download();
  assert.match(await verdict(), /All are finished/);
  await user.add(`${"Nf3 Nf6 Ng1 Ng8 ".repeat(4)}e4 e5 1-0`);
  await user.press("Mend");
  assert.equal((await user.statuses())[1], "1 warning");
  await user.open(file("late.pgn", Buffer.from(`${tags("Søren")}1. e4 *`, "latin1")));
  await user.download();
  assert.match(await verdict(), /1 has a warning\. late\.pgn is left out/);
});

scenario("the focus goes to an error that is left", games, async (user) => {
  await user.add("1. e4 e5 1-0");
  await user.page.fill("#other", "1. e4 e5 0-1");
  await user.press("Check");
  assert.equal(await user.page.textContent(":focus"), "Edit the text");
});

scenario("a round's older link adds nothing to it, and in a new tab offers the round itself", games, async (user) => {
  await user.add(HOLED);
  await user.press("Mend");
  const link = await user.link();
  await chooseRival(user);
  await user.press("Accept");
  await user.page.goto(link);
  await user.settle();
  assert.deepEqual(await user.statuses(), ["Accepted"]);

  const later = await user.page.context().newPage();
  await later.goto(link);
  await later.locator("#game-line .moves").waitFor();
  await later.getByText("Go on with the round").click();
  await later.locator("#game-list").getByText("Accepted").waitFor();
});

scenario("text that is not checked outlasts a reload, Back, Forward and the tab", games, async (user) => {
  const long = `${HOLED}\n\n`.repeat(100);
  await user.add(long);
  await user.page.fill("#other", "1. e4");
  await user.page.fill("#pgn", long);
  const assertKept = async (page) =>
    assert.deepEqual(
      [await page.inputValue("#pgn"), await page.inputValue("#other"), await page.locator("#game-list input").count()],
      [long, "1. e4", 100],
    );
  await user.reload();
  await assertKept(user.page);
  await user.follow("Knight");
  for (const step of ["goBack", "goForward", "reload", "goBack"]) await user.page[step]().then(user.settle);
  await assertKept(user.page);

  const later = await user.page.context().newPage();
  await later.goto(user.page.url());
  await later.getByText("Go on with the round").click();
  await later.locator("#game-line .moves").waitFor();
  await assertKept(later);
  // The two tabs now part, and neither overwrites the other.
  await later.fill("#pgn", "mine");
  await user.page.waitForFunction(
    (key) => sessionStorage.round !== key,
    await later.evaluate(() => sessionStorage.round),
  );
  assert.match(await user.page.textContent("#keeping"), /Another tab has gone on/);
  await user.reload();
  await assertKept(user.page);
});

scenario(
  "a link carries both sheets, and joins a round without replacing it or being added twice",
  games,
  async (user) => {
    await user.add(HOLED);
    await user.page.fill("#other", "e4 e5 Nf3 d6");
    await user.press("Check");
    const link = await user.link();
    await user.press("Clear the round");
    await user.add("1. d4 *");
    await user.page.goto(link);
    await user.page.locator("#game-list input").nth(1).waitFor();
    await user.settle();
    await user.page.goBack();
    await user.reload();
    assert.deepEqual([(await user.statuses()).length, await user.page.inputValue("#other")], [2, "e4 e5 Nf3 d6"]);
  },
);

for (const { viewport } of [PHONE, DESKTOP]) {
  scenario(
    `Enter alone finishes a round at ${viewport.width} px, with the focus and the board in view`,
    { ...games, context: { viewport } },
    async (user) => {
      await user.add(SHEETS.join("\n\n"));
      await user.page.focus("#mend-all");
      const pressed = [];
      while (!(await user.page.locator("#download:focus").count())) {
        assert.ok(pressed.push(await user.page.textContent(":focus")) < 30, `${pressed}`);
        await user.key("Enter");
        assert.ok(await user.sees(":focus"), `${pressed}`);
        if (await user.page.locator("#choices :focus").count())
          assert.ok(await user.sees("#games-board"), `${pressed}`);
      }
      const { text } = await user.download();
      assert.deepEqual([printed(["check", "--strict"], text).status, /sure|mended/i.test(text)], [0, false], text);
      assert.ok(pressed.filter((name) => name.startsWith("Keep")).length >= 4, `${pressed}`);
    },
  );
}

/** Opens both sheets of a real game, whose mending takes seconds. */
async function addReal(user, number) {
  user.page.setDefaultTimeout(120_000);
  const [pgn, other] = realSheets(number);
  await user.page.evaluate((hash) => (location.hash = hash), `games?${new URLSearchParams({ pgn, other })}`);
  await user.page.locator("#choices .primary").waitFor();
  await user.settle();
}

for (const [number, plies, choice] of [
  ["078", [29, 30], "#choices [data-key=keep]"],
  ["022", [97], '#choices [aria-label^="It was "]'],
]) {
  scenario(`a choice stays at its move, or the page says that it moved: game ${number}`, games, async (user) => {
    await addReal(user, number);
    const chosen = [];
    for (const ply of plies) {
      await goTo(user, ply);
      const [due] = (await user.page.textContent("#choices h3")).split(" ");
      chosen.push({ ply, name: `${due} ${(await click(user, choice)).replace("Keep ", "")}` });
    }
    const [sure, findings] = [await marked(user, "sure"), await user.page.textContent("#findings")];
    for (const { ply, name } of chosen) {
      const stays = sure.includes(ply) && name.endsWith(await moveAt(user, ply));
      assert.notEqual(stays, findings.includes(`You chose this as ${name}`), name);
    }
  });
}

scenario("a choice that has moved is a doubt, until it is kept there or taken back", games, async (user) => {
  await user.add("e4 e5 Nf3 ?? Bc4");
  await user.press("Mend");
  await user.type("#true-move", "d6\n");
  await user.page.fill("#sheet", `a3 a6 ${await sheet(user)}`);
  await user.press("Check");
  await user.reload();
  assert.deepEqual(await user.statuses(), ["1 doubt"]);
  assert.match(await user.page.textContent("#choices"), /3… d6You chose this as 2… d6, and it has moved here/);
  await user.press("Keep d6");
  assert.deepEqual([await user.statuses(), await marked(user, "sure")], [["1 choice"], [6]]);
  await user.press("Undo");
  await user.press("Not sure after all");
  assert.equal(await sheet(user), "a3 a6 e4 e5 Nf3 ?? Bc4");
});

scenario("nothing is offered that could only give an error", games, async (user) => {
  await addReal(user, "023");
  assert.deepEqual(await user.page.locator("#choices :is(h3, button)").allTextContents(), ["3… c5", "Keep c5"]);
  await goTo(user, 8);
  await user.press("Illegal, but it stood");
  assert.match(await user.page.textContent("#findings"), /The move stood/);
});

scenario("a doubt with a note and no rival shows the note, and can be kept", games, async (user) => {
  await user.add("1. e4 e5 (not c5) *");
  await user.press("Mend");
  assert.match(await user.page.textContent("#choices"), /^Doubt1… e5"c5", .* is set aside as a remark.*Keep e5$/);
  await user.key("Enter");
  assert.deepEqual([await user.statuses(), await marked(user, "sure")], [["1 choice"], [2]]);
});

scenario("a promotion is dragged as the true move", games, async (user) => {
  await user.add('[FEN "8/P6k/8/8/8/8/8/4K3 w - - 0 1"]\n\n1. ?? Kg6 2. Kd2 *');
  await user.press("Mend");
  await user.drag("a7", "a8");
  await user.press("Knight");
  assert.match(await sheet(user), /1\. a8=N \{sure\} Kg6/);
});

/** A linear congruential generator, as a function that picks from a list. */
function picker(seed) {
  return (list) => list[Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * list.length)];
}

for (const seed of [1, 2, 3]) {
  scenario(`random actions lose no text and no choice: seed ${seed}`, games, async (user) => {
    const { page } = user;
    const pick = picker(seed);
    await user.add(SHEETS.join("\n\n"));
    await user.press("Mend 3 games");
    // What each game must hold: the words that were typed into it, and the move that was chosen at each ply.
    let model = { draft: "", games: SHEETS.map(() => ({ words: [], choices: {} })) };
    const [past, future] = [[], []];
    const selected = () => page.locator("#game-list input").evaluateAll((all) => all.findIndex((it) => it.checked));
    const step = (change) => {
      past.push(structuredClone(model));
      future.length = 0;
      change();
    };
    const travel = async (name, from, to) => {
      if (!from.length) return;
      await user.press(name);
      to.push(model);
      model = from.pop();
    };
    let count = 0;
    let typingIn;
    const type = async (id, text, change) => {
      const field = `${id} ${id === "#pgn" || (await selected())}`;
      await page.fill(id, text);
      if (field === typingIn) change();
      else step(change);
      return field;
    };
    const actions = {
      reload: () => user.reload(),
      select: () => user.select(1 + pick([...model.games.keys()])).then(() => user.press("Check")),
      check: () => user.press("Check"),
      undo: () => travel("Undo", past, future).then(() => user.press("Check")),
      redo: () => travel("Redo", future, past).then(() => user.press("Check")),
      language: () => user.choose("#language", pick(["Deutsch", "English"])).then(() => user.press("Check")),
      away: () =>
        user
          .follow("Play")
          .then(() => page.goBack())
          .then(() => user.press("Check")),
      draft: () => type("#pgn", `draft ${++count}`, () => (model.draft = `draft ${count}`)),
      async comment() {
        const [word, index] = [`note${++count}x`, await selected()];
        return type("#sheet", (await sheet(user)).replace(/\*$/, `{${word}} *`), () =>
          model.games[index].words.push(word),
        );
      },
      async other() {
        const [word, index] = [`other${++count}x`, await selected()];
        const first = /1\. \w+/.exec(await sheet(user))[0];
        return type("#other", `${(await page.inputValue("#other")) || first} {${word}}`, () =>
          model.games[index].words.push(word),
        );
      },
      async choose() {
        await user.press("Check");
        const ply = pick(await marked(user, "doubtful"));
        if (!ply) return;
        await goTo(user, ply);
        const button = pick(await page.locator('#choices :is(.primary, [aria-label^="It was "])').all());
        const [san, index] = [(await button.textContent()).replace("Keep ", ""), await selected()];
        await button.click();
        await user.settle();
        step(() => (model.games[index].choices[ply] = san));
      },
      async add() {
        await user.open(file("more.pgn", pick(SHEETS)));
        step(() => model.games.push({ words: [], choices: {} }));
        await user.press("Mend");
        step(() => {});
      },
    };
    const done = [];
    for (let turn = 0; turn < 45; turn++) {
      done.push(pick([...Object.keys(actions), "choose", "choose", "reload"]));
      // Keystrokes in one field, with nothing between them, are one step.
      typingIn = await actions[done.at(-1)]();
      assert.equal(await page.inputValue("#pgn"), model.draft, `${done}`);
    }
    await user.reload();
    assert.equal((await user.statuses()).length, model.games.length, `${done}`);
    for (const [index, { words, choices }] of model.games.entries()) {
      await user.select(index + 1);
      const text = (await sheet(user)) + (await page.inputValue("#other"));
      assert.deepEqual((text.match(/(note|other)\d+x/g) ?? []).sort(), words.toSorted(), `${done}`);
      assert.deepEqual((await marked(user, "sure")).map(String), Object.keys(choices), `${done}`);
      for (const [ply, san] of Object.entries(choices)) assert.equal(await moveAt(user, ply), san, `${done}`);
    }
    assert.ok(
      model.games.some(({ choices }) => Object.keys(choices).length),
      `${done}`,
    );
  });
}
