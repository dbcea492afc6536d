// Each client takes a method and a request in JSON. It returns `{answer}` or `{error}`, with the answer decoded and the
// error as Connect writes it, so that results can be compared.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";

import { createFileRegistry, fromBinary, fromJson, fromJsonString } from "@bufbuild/protobuf";
import { base64Encode } from "@bufbuild/protobuf/wire";
import { FileDescriptorSetSchema } from "@bufbuild/protobuf/wkt";
import { ConnectError, createClient } from "@connectrpc/connect";
import { codeToString } from "@connectrpc/connect/protocol-connect";
import { createConnectTransport, createGrpcWebTransport } from "@connectrpc/connect-web";

assert(process.env.ARBITER_ADDRESS, "run this through .ci/with-server");
const baseUrl = `http://${process.env.ARBITER_ADDRESS}`;
const schema = `${import.meta.dirname}/../../proto`;
const descriptors = execFileSync("buf", ["build", schema, "--as-file-descriptor-set", "--output", "-"]);
const registry = createFileRegistry(fromBinary(FileDescriptorSetSchema, descriptors));
export const service = registry.getService("arbiter.v1.ChessService");

const url = (method) => `${baseUrl}/${service.typeName}/${method.name}`;

function run(program, args, request) {
  const result = spawnSync(program, args, { input: JSON.stringify(request), encoding: "utf8", timeout: 30_000 });
  assert.ifError(result.error);
  return result;
}

/** Without the readable copies of its details, which only Connect has. */
function errorIn(json) {
  return JSON.parse(json, (key, value) => (key === "debug" ? undefined : value));
}

function bufCurl(...flags) {
  return (method, request) => {
    const args = ["curl", "--schema", schema, ...flags, "--data", "@-", url(method)];
    const { status, stdout, stderr } = run("buf", args, request);
    return status === 0 ? { answer: fromJsonString(method.output, stdout) } : { error: errorIn(stderr) };
  };
}

function curl(...flags) {
  return (method, request) => {
    const args = ["--silent", "--noproxy", "*", "--fail-with-body", ...flags, url(method)];
    const { status, stdout } = run("curl", args, request);
    return status === 0 ? { answer: fromJsonString(method.output, stdout) } : { error: errorIn(stdout) };
  };
}

function connectWeb(createTransport, verb, options) {
  // The library falls back on POST in silence, which would leave GET untested.
  const checkedFetch = (target, init) => {
    assert.equal(init.method, verb);
    return fetch(target, init);
  };
  const client = createClient(service, createTransport({ baseUrl, fetch: checkedFetch, ...options }));
  return async (method, request) => {
    try {
      return { answer: await client[method.localName](fromJson(method.input, request), { timeoutMs: 30_000 }) };
    } catch (thrown) {
      const error = ConnectError.from(thrown);
      const details = error.details.map(({ type, value }) => ({ type, value: base64Encode(value, "std_raw") }));
      return { error: { code: codeToString(error.code), message: error.rawMessage, details } };
    }
  };
}

export const grpc = bufCurl("--protocol", "grpc", "--http2-prior-knowledge");

export const others = {
  "buf curl, Connect": bufCurl("--protocol", "connect"),
  "buf curl, gRPC-Web": bufCurl("--protocol", "grpcweb"),
  "connect-web, JSON": connectWeb(createConnectTransport, "POST", {}),
  "connect-web, binary": connectWeb(createConnectTransport, "POST", { useBinaryFormat: true }),
  "connect-web, JSON by GET": connectWeb(createConnectTransport, "GET", { useHttpGet: true }),
  "connect-web, binary by GET": connectWeb(createConnectTransport, "GET", { useHttpGet: true, useBinaryFormat: true }),
  "connect-web, gRPC-Web": connectWeb(createGrpcWebTransport, "POST", {}),
  "curl, POST": curl("--json", "@-"),
  "curl, POST over HTTP/2": curl("--http2-prior-knowledge", "--json", "@-"),
  "curl, GET": curl("--get", "--data", "encoding=json", "--data-urlencode", "message@-"),
};
