import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { scenario } from "./harness.js";

/** It must not block, since the proxy that it calls is in this process. */
function shell(script) {
  return new Promise((resolve, reject) => {
    const options = { env: { ...process.env, no_proxy: "*" } };
    execFile("sh", options, (error, output) => (error ? reject(error) : resolve(output))).stdin.end(`${script}\n`);
  });
}

const clipboard = { context: { permissions: ["clipboard-read", "clipboard-write"] } };

scenario("copied commands carry awkward text through a shell unchanged", clipboard, async (user, server) => {
  const notation = `it's "$(echo x)" \`echo y\` \\ !! é`;
  await user.enter("#move", notation);
  const copy = async (name) => {
    await user.press(`Copy ${name}`);
    await user.page.locator(`[data-name=${name}]`).getByText("Copied").waitFor();
    return user.page.evaluate(() => navigator.clipboard.readText());
  };

  assert.deepEqual(JSON.parse(await shell(await copy("curl"))), JSON.parse(await copy("reply")));
  // A function stands in for grpcurl, and prints the arguments that the shell gave it.
  const [plaintext, flag, body, ...rest] = (await shell(`grpcurl() { printf '%s\\n' "$@"; }\n${await copy("grpcurl")}`))
    .trim()
    .split("\n");
  assert.deepEqual(
    [plaintext, flag, ...rest],
    ["-plaintext", "-d", server.address, "arbiter.v1.ChessService/ValidateMove"],
  );
  assert.equal(JSON.parse(body).notation, notation);
});

scenario(
  "a long request is copied as a command that a shell can run",
  { hash: "#games", ...clipboard },
  async (user) => {
    await user.add(`1. e4 {${"it's $long ".repeat(13_000)}} *`);
    await user.page.getByRole("button", { name: "Copy curl" }).first().click();
    await user.page.getByText("Copied").waitFor();
    const input = await user.page.evaluate(() => navigator.clipboard.readText());
    const reply = await shell(input);
    assert.equal(JSON.parse(reply).games[0].valid, true);
  },
);

scenario("a bad FEN's faults are marked, and nothing is lost", { hash: "#play?moves=e4" }, async (user) => {
  await user.enter("#fen", "8/8/8 w");
  assert.match(await user.verdict(), /3 ranks; expected 8/);
  await user.enter("#fen", "P3k3/8/8/8/8/8/8/4R2K w - -");
  await user.reload();
  assert.deepEqual([await user.marked("culprit"), await user.pieceOn("a8")], [["a8", "e1", "e8"], "white pawn"]);
  assert.match(await user.page.inputValue("#fen"), /^P3k3/);
  await user.press("Back to the game");
  await user.enter("#move", "e5");
  assert.deepEqual(await user.moves(), ["1. e4", "e5"]);
});

scenario("a link with a bad FEN leaves it there to be mended", { hash: "#play?fen=junk" }, async (user) => {
  await user.click("e2");
  assert.match(await user.verdict(), /expected 8/);
  assert.equal(await user.page.inputValue("#fen"), "junk");
  assert.match(user.page.url(), /fen=junk/);
});

scenario("a reload keeps the other tabs", { hash: "#play?moves=e4" }, async (user) => {
  await user.follow("Games");
  await user.add("1. e4 *\n".repeat(600));
  await user.follow("Knight");
  await user.reload();
  await user.follow("Play");
  assert.deepEqual(await user.moves(), ["1. e4"]);
  await user.follow("Games");
  assert.match(await user.verdict(), /^600 games/);
});

scenario(
  "a link with a bad move shows the game up to it",
  { hash: "#play?moves=e4+e5+Ke3+Nf6", failedRequests: true },
  async (user) => {
    assert.deepEqual(await user.moves(), ["1. e4", "e5"]);
    assert.match(await user.verdict(), /Ke3 is refused A king moves one square/);
  },
);

scenario("users' text stays text", {}, async (user) => {
  const markup = "<img src=x><b>bold</b>";
  await user.enter("#move", markup);
  assert.ok((await user.verdict()).includes(markup));
  await user.follow("Games");
  await user.add(`[White "${markup}"]\n\n1. e4 *`);
  assert.equal(await user.page.textContent("#game-name"), `1. ${markup} – ?`);
  assert.equal(await user.page.locator("main img, main b").count(), 0);
});

const phone = { context: { viewport: { width: 360, height: 740 }, hasTouch: true, colorScheme: "dark" } };

scenario("a phone can tap a move, and no view scrolls sideways", phone, async (user) => {
  await user.spot("e2").tap();
  await user.spot("e4").tap();
  await user.settle();
  assert.deepEqual(await user.moves(), ["1. e4"]);
  assert.equal(await user.overflow(), 0);
  await user.follow("Knight");
  assert.equal(await user.overflow(), 0);
  await user.follow("Games");
  await user.press("Use an example");
  assert.equal(await user.overflow(), 0);
});

scenario(
  "on a phone a verdict is in view, and an error covers no field",
  { ...phone, failedRequests: true },
  async (user) => {
    await user.enter("#fen", "8/8/8 w");
    assert.ok(await user.sees("#play-verdict"));
    await user.follow("Knight");
    await user.press("Diagonally");
    assert.ok(await user.sees("#knight-verdict"));
    await user.enter("#end", "z9");
    const [field, notice] = await Promise.all(
      ["#end", "#knight-notice"].map((id) => user.page.locator(id).boundingBox()),
    );
    assert.ok(field.y + field.height <= notice.y && (await user.sees("#end")) && (await user.sees("#knight-notice")));
  },
);
