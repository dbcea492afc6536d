// The API's messages as the page receives them. `npm run lint` in tests/browser generates `pb` from chess.proto.

import type * as pb from "../../bindings/js/src/generated/messages.js";
import type { Given } from "../../bindings/js/src/shapes.js";

type Lists<T> = { [Field in keyof T]-?: T[Field] extends unknown[] ? Field : never }[keyof T];

/** Protobuf's JSON leaves out a list that is empty. */
type Sent<T> = T extends (infer Item)[]
  ? Sent<Item>[]
  : T extends object
    ? { [Field in keyof T as Exclude<Field, Lists<T>>]: Sent<T[Field]> } & {
        [Field in Lists<T>]?: Sent<T[Field]>;
      } & Always<T>
    : T;

/** The fields that the proto file lets a message lack, and that the server always sets. */
type Always<T> = (T extends pb.Ply ? { played: Sent<pb.Move> } : unknown) &
  (T extends pb.PositionState ? { turn: pb.Side } : unknown) &
  (T extends pb.PlacedPiece | pb.PocketPiece ? { piece: pb.Piece; side: pb.Side } : unknown) &
  (T extends pb.Prospect ? { side: pb.Side } : unknown);

/** A message whose `Fields` the server always sets. */
type With<T, Fields extends keyof T> = T & Required<Pick<T, Fields>>;

export type Position = Partial<pb.Position>;
export type PlacedPiece = Required<Pick<pb.PlacedPiece, "square" | "piece" | "side">>;
export type Move = Sent<pb.Move>;
export type Line = Partial<Sent<pb.Variation>>;
export type State = Sent<pb.PositionState>;
export type Prospect = Sent<pb.Prospect>;
export type Repair = pb.Repair;
export type Finding = Sent<pb.Finding>;
export type GameReport = Sent<pb.GameReport>;
export type Word = pb.Word;
export type MendedGame = With<Sent<pb.MendGameResponse>, "start">;

type Verdict = Sent<pb.ValidateMoveResponse>;
export type Refusal = With<Verdict, "objection"> & { legal: false };

/** Each method's request and reply. */
export interface Methods {
  CheckColor: [pb.CheckColorRequest, pb.CheckColorResponse];
  KnightPath: [pb.KnightPathRequest, Sent<pb.KnightPathResponse>];
  ValidateMove: [pb.ValidateMoveRequest, Refusal | (With<Verdict, "played" | "after"> & { legal: true })];
  DescribePosition: [pb.DescribePositionRequest, With<Sent<pb.DescribePositionResponse>, "state">];
  ValidatePosition: [pb.ValidatePositionRequest, Sent<pb.ValidatePositionResponse>];
  Adjudicate: [pb.AdjudicateRequest, Sent<pb.AdjudicateResponse>];
  ValidateGames: [pb.ValidateGamesRequest, Sent<pb.ValidateGamesResponse>];
  MendGame: [pb.MendGameRequest, MendedGame];
}

export type Request<Method extends keyof Methods> = Given<Methods[Method][0]>;
export type Call = <Method extends keyof Methods>(
  method: Method,
  request: Request<Method>,
) => Promise<Methods[Method][1]>;
export type { Piece, Side, Variant } from "../../bindings/js/src/generated/messages.js";
