// Puts the API's enums into English.

/** "PIECE_KING" gives "king". @param {string} name */
export function word(name) {
  return name
    .replace(/^[A-Z]+_/, "")
    .replaceAll("_", " ")
    .toLowerCase();
}

/** @param {string} name */
export function title(name) {
  return word(name).replace(/^./, (letter) => letter.toUpperCase());
}

/** @param {number} count @param {string} one @param {string} many */
export function plural(count, one, many = `${one}s`) {
  return `${count} ${count === 1 ? one : many}`;
}
