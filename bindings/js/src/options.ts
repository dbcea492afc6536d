// Checks what JavaScript does not: the names and types in an object of options.

type Kind = "string" | "boolean" | "integer" | "object";

export function expect(name: string, value: unknown, kind: Kind): void {
  if (kind === "integer" ? Number.isInteger(value) : typeof value === kind && value !== null) return;
  const given = typeof value === "string" ? JSON.stringify(value) : String(value);
  throw new TypeError(`${name} must be ${/^[io]/.test(kind) ? "an" : "a"} ${kind}, and not ${given}`);
}

/** Those that are given. As elsewhere in JSON, `null` is not given. */
export function checked<T extends object>(taker: string, options: T, kinds: Record<keyof T, Kind>): T {
  expect(`the options of ${taker}`, options, "object");
  const given = Object.entries(options).filter(([name, value]) => {
    if (!Object.hasOwn(kinds, name)) throw new TypeError(`${taker} has no option ${name}`);
    if (value != null) expect(name, value, kinds[name as keyof T]);
    return value != null;
  });
  return Object.fromEntries(given) as T;
}
