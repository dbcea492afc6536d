import { Methods } from "./generated/methods.js";
import * as native from "./native.js";

/** Answers in this process, at once. Each method takes its request as an object, and may throw `BadInput`. */
export class Referee extends Methods<false> {
  protected exchange(method: string, request: object = {}): unknown {
    return native.call(method, request);
  }
}
