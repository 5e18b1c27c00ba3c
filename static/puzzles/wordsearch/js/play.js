// What a puzzle's own page and a room's share: the line in hand, and what is said about it.

import { announce, sentence } from "../../../js/say.js";
import * as feedback from "./feedback.js";
import { Input } from "./input.js";

export const byId = (name) => document.getElementById(`ws-${name}`);
export const marks = () => [...byId("marks").querySelectorAll("g")];
export const markOf = (move) => marks().find(({ dataset }) => move.cell.every((end) => dataset.ends.split(" ").includes(end)));

export function say(message, kind = "") {
  byId("say").textContent = message;
  byId("say").dataset.kind = kind;
}

export function tell(message, kind) {
  say(message, kind);
  announce(message);
}

/** Takes lines from fingers and keys, and hands each to `onLine(start, end)`. */
export function listen(board, view, instructions, onLine) {
  let lastTraced = "";

  /** A note for each change of the line in hand, however often a finger reports it. */
  function sound(letters) {
    if (letters !== lastTraced) feedback.traced(letters.length);
    lastTraced = letters;
  }

  // The keys are explained while the keyboard is in use. A new page shows even a focus that a script
  // gave, so a touch screen waits for a key.
  let mayHaveKeys = !matchMedia("(pointer: coarse)").matches;
  const isKeyed = () => mayHaveKeys && Boolean(board.grid.querySelector(":focus-visible"));
  addEventListener("keydown", () => (mayHaveKeys = true), true);
  for (const type of ["focusin", "keyup"]) {
    board.grid.addEventListener(type, () => board.grid.closest(".ws-board").classList.toggle("keyed", isKeyed()));
  }

  // Orca doesn't read a grid's description when the focus lands on a cell.
  board.grid.addEventListener("focusin", () => {
    if (isKeyed()) announce(byId("keys").textContent);
  }, { once: true });

  return new Input(board, view, {
    trace(start, end, spoken) {
      const letters = board.spell(start, end);
      say(letters, "trace");
      sound(letters);
      if (spoken) announce([...letters].join(" "));
    },
    read: (cells) => announce(cells.map((cell) => board.spell(cell, cell)).join(", ")),
    hold(cell, strayed) {
      sound(board.spell(cell, cell));
      tell(sentence(strayed ? "strayed" : "held", { letter: board.spell(cell, cell) }));
    },
    rest: (cell) => say(cell ? sentence("held", { letter: board.spell(cell, cell) }) : instructions),
    drop() {
      say(instructions);
      announce(sentence("dropped"));
    },
    line(start, end) {
      lastTraced = "";
      onLine(start, end);
    },
  });
}
