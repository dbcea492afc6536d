// The few words that a verdict needs beside the server's, in each of its languages. They are model-written.

/** @import {State} from "../shared/types.js" */
import { language } from "../shared/dom.js";

const LANGUAGES = ["en", "de", "es", "fr", "pt", "ru"];

/** @type {Record<string, string[]>} */
const PHRASES = {
  legal: ["% is legal", "% ist regelgemäß", "% es legal", "% est légal", "% é legal", "% — возможный ход"],
  refused: ["% is refused", "% wird abgelehnt", "% no se admite", "% est refusé", "% é recusado", "% — ход отклонён"],
  SIDE_WHITE: [
    "White to move",
    "Weiß ist am Zug",
    "Juegan las blancas",
    "Trait aux Blancs",
    "Jogam as brancas",
    "Ход белых",
  ],
  SIDE_BLACK: [
    "Black to move",
    "Schwarz ist am Zug",
    "Juegan las negras",
    "Trait aux Noirs",
    "Jogam as pretas",
    "Ход чёрных",
  ],
  check: ["%, in check", "% und steht im Schach", "%, en jaque", "%, en échec", "%, em xeque", "%, шах"],
  mayClaim: [
    "A draw may be claimed.",
    "Ein Remis kann beansprucht werden.",
    "Se pueden reclamar tablas.",
    "La nulle peut être réclamée.",
    "Pode-se reclamar empate.",
    "Можно потребовать ничью.",
  ],
  invite: [
    "Drag, click or type a move. Try an illegal one.",
    "Einen Zug ziehen, anklicken oder eintippen, gern auch einen regelwidrigen.",
    "Arrastra, pulsa o escribe una jugada. Prueba con una ilegal.",
    "Glissez, cliquez ou tapez un coup. Essayez un coup illégal.",
    "Arraste, clique ou digite um lance. Experimente um ilegal.",
    "Сделайте ход мышью или введите его. Попробуйте невозможный.",
  ],
  goesOn: [
    "Play goes on",
    "Es wird weitergespielt",
    "La partida continúa",
    "La partie continue",
    "A partida continua",
    "Игра продолжается",
  ],
  undecided: ["Undecided", "Ungeklärt", "Sin decidir", "Non tranché", "Sem decisão", "Не определено"],
  unplayable: [
    "This position cannot be played",
    "Diese Stellung ist nicht spielbar",
    "Esta posición no se puede jugar",
    "Cette position n’est pas jouable",
    "Esta posição não pode ser jogada",
    "Эту позицию нельзя разыграть",
  ],
  perhaps: [
    "Did you mean",
    "Gemeint war vielleicht",
    "Quizá quisiste decir",
    "Vouliez-vous dire",
    "Talvez quisesse dizer",
    "Возможно, имелось в виду",
  ],
};

/** @param {string} name @param {string} [subject] takes the place of "%" */
export function phrase(name, subject = "") {
  return PHRASES[name][LANGUAGES.indexOf(language())].replace("%", () => subject);
}

/** How the game ended, or else whose move it is. @param {State} state */
export function situation({ outcome, turn, check, drawClaims }) {
  if (outcome) return outcome.explanation;
  return `${check ? phrase("check", phrase(turn)) : phrase(turn)}.${drawClaims ? ` ${phrase("mayClaim")}` : ""}`;
}
