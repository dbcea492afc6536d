// Starts the real server, and finds the programs and the data that the tests need.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";

export function program(name) {
  const path = process.env.PATH.split(delimiter)
    .map((directory) => join(directory, name))
    .find(existsSync);
  assert.ok(path, `Put ${name} on PATH.`);
  return path;
}

export function realFile(name, folder = "pgn") {
  assert.ok(process.env.REFERENCE_DATA, "Set REFERENCE_DATA to the directory of reference data.");
  return join(process.env.REFERENCE_DATA, folder, name);
}

/** What was written on the scoresheets of a real game. */
export function realSheets(number) {
  const lines = readFileSync(realFile("sheets.jsonl", "scoresheets"), "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line)).find(({ game }) => game === number).sheets;
}

export async function startServer() {
  assert.ok(process.env.ARBITER, "Set ARBITER to the path of the server's binary.");
  const child = spawn(process.env.ARBITER, ["--listen", "127.0.0.1:0", "--no-cache"], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  await once(child, "spawn");
  const exited = once(child, "exit");
  const stop = async () => {
    child.kill("SIGKILL");
    await exited;
  };
  for await (const line of createInterface({ input: child.stderr })) {
    const listening = /listening address=(\S+)/.exec(line);
    if (!listening) continue;
    child.stderr.resume();
    return { address: listening[1], stop };
  }
  throw new Error("The server ended without listening.");
}

/** What a command of the binary prints for this text. */
export function printed(words, input) {
  const { stdout, status } = spawnSync(process.env.ARBITER, [...words, "-"], { input, encoding: "utf8" });
  return { text: stdout, status };
}
