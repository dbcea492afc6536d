// Calls Arbiter from Node: a unary call, an error, and a stream of moves.

import { join } from "node:path";
import { promisify } from "node:util";

import { credentials, loadPackageDefinition, status, type ServiceError } from "@grpc/grpc-js";
import { loadSync } from "@grpc/proto-loader";

import type { KnightPathRequest } from "./generated/arbiter/v1/KnightPathRequest";
import type { KnightPathResponse__Output } from "./generated/arbiter/v1/KnightPathResponse";
import type { StreamValidateMovesResponse__Output } from "./generated/arbiter/v1/StreamValidateMovesResponse";
import type { ProtoGrpcType } from "./generated/chess";

// The options match those in package.json, so that the generated types are true.
const definition = loadSync(join(__dirname, "../../../proto/arbiter/v1/chess.proto"), {
  enums: String,
  defaults: true,
  oneofs: true,
});
const { ChessService } = (loadPackageDefinition(definition) as unknown as ProtoGrpcType).arbiter.v1;
const client = new ChessService(process.env.ARBITER_ADDRESS ?? "127.0.0.1:50051", credentials.createInsecure());
const knightPath = promisify<KnightPathRequest, KnightPathResponse__Output | undefined>(client.knightPath.bind(client));

async function main(): Promise<void> {
  const route = await knightPath({ start: "g2", end: "a8" });
  console.log(route?.path.join(" -> "));

  // Bad input is an error...
  await knightPath({ start: "g2", end: "i9" }).catch((error: ServiceError) => {
    console.log(`${status[error.code]}: ${error.details}`);
  });

  // ...but an illegal move is an answer.
  const stream = client.streamValidateMoves();
  for (const notation of ["Qh4", "Qh3", "Ke7"]) {
    stream.write({ id: notation, request: { position: { moves: ["f3", "e5", "g4"] }, notation } });
  }
  stream.end();
  for await (const { id, result } of stream as AsyncIterable<StreamValidateMovesResponse__Output>) {
    const verdict = result?.response;
    console.log(`${id}: ${verdict?.played?.san ?? verdict?.objection?.explanation ?? result?.error?.message}`);
  }
}

main()
  .catch((error: Error) => {
    console.error(error.message);
    process.exitCode = 1;
  })
  .finally(() => client.close());
