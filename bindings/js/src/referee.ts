import { Methods } from "./generated/methods.js";
import * as native from "./native.js";
import type { Reader } from "./wire.js";

/** Answers in this process, at once. Each method takes its request as an object, and may throw `BadInput`. */
export class Referee extends Methods<false> {
  protected exchange<T>(method: string, request: object = {}, read: Reader<T>): T {
    return native.call(method, request, read);
  }
}
