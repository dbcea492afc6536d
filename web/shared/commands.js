// Shows a call as commands to paste into a POSIX shell, beside its reply.

import { button, html } from "./dom.js";

/** A report on many games is megabytes, which would stall the page. Copying still takes all of it. */
const SHOWN_CHARACTERS = 30_000;

/** Within single quotes, only a single quote is special. @param {string} text */
function quote(text) {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** @param {string} name @param {string} text */
function block(name, text) {
  const shown =
    text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}\n… (Copy takes the rest too)` : text;
  const code = html("pre", { tabindex: "0", role: "group", "aria-label": name }, shown);
  const note = html("span", { role: "status" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      note.textContent = "Copied";
    } catch {
      // Browsers withhold the clipboard from plain HTTP on any host but this one.
      code.textContent = text;
      getSelection()?.selectAllChildren(code);
      note.textContent = "Selected: copy it with the keyboard";
    }
  };
  const heading = html(
    "div",
    { class: "row" },
    html("h3", {}, name),
    note,
    button("Copy", copy, { "aria-label": `Copy ${name}` }),
  );
  return html("div", { class: "code", "data-name": name }, heading, code);
}

/** @param {URL} url @param {string} method @param {object} request @param {object | undefined} reply */
export function showCall(url, method, request, reply) {
  const json = JSON.stringify(request);
  // An argument holds 128 KiB, so a long request goes to standard input. Its one line cannot be the marker.
  const input = new Blob([json]).size > 100_000 ? ` <<'END'\n${json}\nEND` : "";
  const secure = url.protocol === "https:";
  const address = quote(`${url.hostname}:${url.port || (secure ? 443 : 80)}`);
  const options = `${secure ? "" : "-plaintext "}-d ${input ? "@" : quote(json)}`;
  return html(
    "div",
    { class: "call" },
    html("h2", {}, reply ? "The call " : "The call that got no answer ", html("code", {}, method)),
    block("curl", `curl --json ${input ? "@-" : quote(json)} \\\n  ${quote(url.href)}${input}`),
    block("grpcurl", `grpcurl ${options} \\\n  ${address} arbiter.v1.ChessService/${method}${input}`),
    reply ? block("reply", JSON.stringify(reply, null, 2)) : "",
  );
}
