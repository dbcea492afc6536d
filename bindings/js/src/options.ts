// Checks what JavaScript does not: the names and types in an object of options.

type Kind = "string" | "boolean" | "integer" | "object" | "list";

function isOf(value: unknown, kind: Kind): boolean {
  if (kind === "integer") return Number.isInteger(value);
  if (kind !== "object" && kind !== "list") return typeof value === kind;
  // A `Map` or a `Buffer` has its content in no property.
  return typeof value === "object" && value !== null && Symbol.iterator in value === (kind === "list");
}

export function expect(name: string, value: unknown, kind: Kind): void {
  if (isOf(value, kind)) return;
  const other = typeof value === "object" && value ? value.constructor?.name : String(value);
  const given = typeof value === "string" ? JSON.stringify(value) : other;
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
