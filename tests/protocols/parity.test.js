// Every protocol gives gRPC's answers and errors, to real clients. Run it through .ci/with-server, with buf on PATH.

import assert from "node:assert/strict";
import { test } from "node:test";

import { toBinary } from "@bufbuild/protobuf";

import { cases } from "./cases.js";
import { grpc, others, service } from "./clients.js";

const methods = service.methods.filter((method) => method.methodKind === "unary");

test("every unary method in the proto file has a case", () => {
  assert.deepEqual(Object.keys(cases).sort(), methods.map((method) => method.name).sort());
});

async function allAgree(t, method, request, expected) {
  for (const [name, client] of Object.entries(others)) {
    await t.test(name, async () => assert.deepEqual(await client(method, request), expected));
  }
}

for (const method of methods) {
  test(`${method.name} answers alike`, async (t) => {
    const { good } = cases[method.name];
    // Only the first answer to a knight's problem says that it was not cached.
    grpc(method, good);
    const expected = grpc(method, good);
    assert.equal(expected.error, undefined);
    assert.notEqual(toBinary(method.output, expected.answer).length, 0);
    await allAgree(t, method, good, expected);
  });

  test(`${method.name} fails alike`, async (t) => {
    const { bad } = cases[method.name];
    const expected = grpc(method, bad);
    assert.equal(expected.error?.code, "invalid_argument");
    assert.deepEqual(
      expected.error.details.map((detail) => detail.type),
      ["google.rpc.ErrorInfo", "google.rpc.BadRequest"],
    );
    await allAgree(t, method, bad, expected);
  });
}
