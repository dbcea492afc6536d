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

/** A message, a member of a oneof and a field that is `optional` may be absent. @param {protobuf.Field} field */
function member(field) {
  const isMessage = field.resolve().resolvedType instanceof protobuf.Type;
  const mark = !field.repeated && (isMessage || field.partOf) ? "?" : "";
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
    return this.exchange("${method.name}", request) as Answer<pb.${method.responseType}, Remote>;
  }
`,
  );
  return `${NOTICE}
import type { Answer, Given } from "../shapes.js";
import type * as pb from "./messages.js";

export abstract class Methods<Remote extends boolean> {
  protected abstract exchange(method: string, request: object): Answer<unknown, Remote>;
${each.join("")}}

export const VARIANTS = ${JSON.stringify(Object.keys(root.lookupEnum("Variant").values).slice(1))} as const;
export const SIDES = ${JSON.stringify(Object.keys(root.lookupEnum("Side").values).slice(1))} as const;
`;
}
