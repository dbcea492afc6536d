// Prints the package's answer to each line of requests on standard input, for tests/python/parity.py.
// With an address as its argument, it asks that server.

import { createInterface } from "node:readline";
import { BadInput, connect, Referee } from "chess-arbiter";

const referee = process.argv[2] ? connect(process.argv[2]) : new Referee();
for await (const line of createInterface({ input: process.stdin })) {
  const { method, request } = JSON.parse(line);
  try {
    console.log(JSON.stringify(await referee[method[0].toLowerCase() + method.slice(1)](request)));
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    console.log(JSON.stringify([error.reason, error.field, error.message]));
  }
}
