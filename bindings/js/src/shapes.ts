/** A message as a request gives it: any field may be left out, at any depth. */
export type Given<T> = T extends (infer Item)[]
  ? readonly Given<Item>[]
  : T extends object
    ? { [Field in keyof T]?: Given<T[Field]> }
    : T;

/** A server's answer is a promise. */
export type Answer<T, Remote extends boolean> = Remote extends true ? Promise<T> : T;
