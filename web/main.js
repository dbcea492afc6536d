// Shows the tab that the address names.

import { arrive, link, save, stored } from "./shared/address.js";
import { byId, field, language, on } from "./shared/dom.js";
import * as games from "./games/games.js";
import * as knight from "./knight/knight.js";
import * as play from "./play/play.js";

const views = new Map(Object.entries({ play, knight, games }));
/** The language that each tab was last shown in. @type {Map<string, string>} */
const shownIn = new Map();
let current = "play";

function route() {
  const { view, fields, lang } = arrive([...views.keys()]);
  current = view;
  if (lang) field("language").value = lang;
  field("language").value ||= "en";
  for (const name of views.keys()) {
    byId(`${name}-view`).hidden = name !== current;
    byId(`${name}-tab`).ariaCurrent = name === current ? "page" : null;
  }
  // Coming back by a tab must find it as it was left, with whatever was typed there.
  const unchanged = shownIn.has(current) && byId(`${current}-tab`).getAttribute("href") === link(current, fields);
  if (!unchanged) views.get(current)?.restore(fields);
  else if (shownIn.get(current) !== language()) views.get(current)?.translate();
  else save(current, fields);
  shownIn.set(current, language());
}

on("language", "change", () => {
  shownIn.set(current, language());
  views.get(current)?.translate();
});
addEventListener("hashchange", () => {
  route();
  // On a phone, the examples are a screen below the board that they change.
  scrollTo(0, 0);
});
for (const name of views.keys()) {
  byId(`${name}-tab`).setAttribute("href", stored(name) || `#${name}`);
  // Following it would replace the history's entry with one that has no subject.
  byId(`${name}-tab`).addEventListener("click", (event) => {
    if (name === current && !event.ctrlKey && !event.metaKey && !event.shiftKey) event.preventDefault();
  });
}
route();
