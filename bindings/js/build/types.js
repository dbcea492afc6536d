// Generates TypeScript from the proto file.

import { readFileSync } from "node:fs";
import protobuf from "protobufjs";

const NOTICE = "// Generated from chess.proto by bindings/js/build/types.js.\n";
/** @type {Record<string, string>} */
const SCALARS = { string: "string", bool: "boolean", int32: "number", uint32: "number", double: "number" };

const source = readFileSync(new URL("../../../proto/arbiter/v1/chess.proto", import.meta.url), "utf8");
const { root } = protobuf.parse(source, { alternateCommentMode: true });
const service = root.lookupService("ChessService");

/** @param {{ comment: string | null }} element */
function comment(element) {
  return `/** ${(element.comment ?? "").replaceAll("*/", "*\\/").replaceAll("\n", " ")} */`;
}

/** A message, an unspecified enum, a member of a oneof and a field that is `optional`. @param {protobuf.Field} field */
function mayBeAbsent(field) {
  return !field.repeated && Boolean(field.resolve().resolvedType || field.partOf);
}

/** @param {protobuf.Field} field */
function member(field) {
  const mark = mayBeAbsent(field) ? "?" : "";
  return `  ${comment(field)}\n  ${field.name}${mark}: ${SCALARS[field.type] ?? field.type}${field.repeated ? "[]" : ""};\n`;
}

/** A type for each message and enum, as its JSON has it. */
export function messages() {
  const declarations = (service.parent?.nestedArray ?? []).map((element) => {
    if (element instanceof protobuf.Enum) {
      const names = Object.keys(element.values).map((name) => `\n  | "${name}"`);
      return `${comment(element)}\nexport type ${element.name} =${names.join("")};\n`;
    } else if (element instanceof protobuf.Type) {
      return `${comment(element)}\nexport interface ${element.name} {\n${element.fieldsArray.map(member).join("")}}\n`;
    }
    return "";
  });
  return [NOTICE, ...declarations].join("\n");
}

/** A base class with each unary method. */
export function methods() {
  const unary = service.methodsArray.filter((method) => !method.requestStream);
  const each = unary.map(
    (method) => `
  ${comment(method)}
  ${method.name[0].toLowerCase()}${method.name.slice(1)}(request: Given<pb.${method.requestType}>): Answer<pb.${method.responseType}, Remote> {
    return this.exchange("${method.name}", request, read.${method.responseType}) as Answer<pb.${method.responseType}, Remote>;
  }
`,
  );
  return `${NOTICE}
import type { Answer, Given } from "../shapes.js";
import type { Reader } from "../wire.js";
import type * as pb from "./messages.js";
import * as read from "./readers.js";

export abstract class Methods<Remote extends boolean> {
  protected abstract exchange<T>(method: string, request: object, read: Reader<T>): Answer<T, Remote>;
${each.join("")}}
`;
}

/** For each scalar: its wire type, how it is read, and what it is when it is left out. */
const WIRE = /** @type {Record<string, [number, string, string]>} */ ({
  string: [2, "wire.string()", '""'],
  bool: [0, "wire.int() !== 0", "false"],
  int32: [0, "wire.int()", "0"],
  uint32: [0, "wire.int() >>> 0", "0"],
  double: [1, "wire.double()", "0"],
});

/** The case of a reader's `switch` that takes one field. @param {protobuf.Field} field */
function reading(field) {
  const { id, name, type, repeated, resolvedType } = field.resolve();
  const isEnum = resolvedType instanceof protobuf.Enum;
  const [kind, value] = WIRE[type] ?? (isEnum ? [0, `${type}[wire.int()]`] : [2, `${type}(wire, wire.end())`]);
  if (!repeated) return `case ${id * 8 + kind}: it.${name} = ${value}; break;`;
  // A list of numbers is packed.
  const each = kind === 2 ? "" : "for (const end = wire.end(); wire.at < end; ) ";
  return `case ${id * 8 + 2}: ${each}it.${name}.push(${value}); break;`;
}

/** A function that reads each message. Written out for each, they are several times quicker than one with a table. */
export function readers() {
  const declarations = (service.parent?.nestedArray ?? []).map((element) => {
    const { name } = element;
    if (element instanceof protobuf.Enum) {
      const names = Object.entries(element.values).map(([name, number]) => (number ? `${number}: "${name}", ` : ""));
      return `const ${name}: Record<number, pb.${name}> = { ${names.join("")}};\n`;
    } else if (element instanceof protobuf.Type) {
      const present = element.fieldsArray.filter((field) => !mayBeAbsent(field));
      const defaults = present.map((field) => `${field.name}: ${field.repeated ? "[]" : WIRE[field.type][2]}`);
      return `export function ${name}(wire: Wire, end: number): pb.${name} {
  const it: pb.${name} = { ${defaults.join(", ")} };
  while (wire.at < end) {
    const key = wire.int();
    switch (key) {
      ${element.fieldsArray.map(reading).join("\n      ")}
      default: wire.skip(key);
    }
  }
  return it;
}
`;
    }
    return "";
  });
  const imports = 'import type { Wire } from "../wire.js";\nimport type * as pb from "./messages.js";\n';
  return [NOTICE, imports, ...declarations].join("\n");
}
