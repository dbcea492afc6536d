// A grpc-js client that reads more slowly than it writes gets every reply. Run it through .ci/with-server.

import assert from "node:assert/strict";
import { once } from "node:events";
import process from "node:process";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { credentials, loadPackageDefinition } from "@grpc/grpc-js";
import { loadSync } from "@grpc/proto-loader";

const definition = loadSync(`${import.meta.dirname}/../../proto/arbiter/v1/chess.proto`);
const { ChessService } = loadPackageDefinition(definition).arbiter.v1;

for (const heedsBackPressure of [false, true]) {
  test(`10,000 moves, ${heedsBackPressure ? "written as the stream drains" : "all written at once"}`, async (t) => {
    const client = new ChessService(process.env.ARBITER_ADDRESS, credentials.createInsecure());
    t.after(() => client.close());
    const stream = client.streamValidateMoves();
    const write = async () => {
      for (let id = 0; id < 10_000; id++) {
        const hasRoom = stream.write({ id: `${id}`, request: { position: {}, notation: "e4" } });
        if (!hasRoom && heedsBackPressure) await once(stream, "drain");
      }
      stream.end();
    };
    const written = write();
    let count = 0;
    for await (const { id, result } of stream) {
      assert.deepEqual([id, result.response.legal], [`${count}`, true]);
      if (++count % 10 === 0) await sleep(1);
    }
    await written;
    assert.equal(count, 10_000);
  });
}
