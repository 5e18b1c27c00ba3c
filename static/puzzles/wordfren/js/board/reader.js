// Reads the board aloud: a row, a column, or the neighbours of the tile where the two cross.
//
// The keys are digits, which no word has, and take no modifier that a screen reader or a browser
// uses. They work in the field and on the board, where a screen reader passes keys on to the page.

import { announce, hasAnnounced, sentence } from "../../../../js/say.js";
import { cellAt, CELLS, columnOf, rowOf, touching } from "./cells.js";

const SIDES = [
  ["aboveLeft", "above", "aboveRight"],
  ["left", "", "right"],
  ["belowLeft", "below", "belowRight"],
];

export class Reader {
  /** @param {import("./state.js").Board} board @param {HTMLElement} stage */
  constructor(board, stage) {
    this.board = board;
    this.part = (selector) => stage.querySelector(selector);
    const panel = stage.querySelector(".wf-reader");
    const [row, column] = panel.querySelectorAll("select");
    panel.addEventListener("change", () => board.point(cellAt(row.selectedIndex, column.selectedIndex)));
    panel.addEventListener("click", ({ target }) => target.dataset.read && this.read(target.dataset.read));
    board.addEventListener("point", () => {
      row.selectedIndex = rowOf(board.cursor);
      column.selectedIndex = columnOf(board.cursor);
    });
    for (const element of stage.querySelectorAll("[name=word], .wf-board")) {
      element.addEventListener("keydown", (event) => this.#pressed(event));
    }
  }

  /** Tells a player who has heard nothing yet how the round stands and how to play it. */
  welcome() {
    if (!hasAnnounced()) announce(`${this.part(".wf-state").dataset.standing} ${this.#keys()}`);
  }

  read(what) {
    const { cursor } = this.board;
    const text = {
      row: () => this.#line("readRow", rowOf),
      column: () => this.#line("readColumn", columnOf),
      neighbours: () => {
        const around = CELLS.filter((cell) => touching(cell, cursor)).map((cell) => {
          const side = SIDES[rowOf(cell) - rowOf(cursor) + 1][columnOf(cell) - columnOf(cursor) + 1];
          return sentence(side, { letter: this.#letter(cell) });
        });
        const [row, column] = [rowOf(cursor) + 1, columnOf(cursor) + 1];
        return sentence("readNeighbours", { letter: this.#letter(cursor), row, column, around: around.join(", ") });
      },
      score: () => {
        const { spoken, standing } = this.part(".wf-state").dataset;
        const clock = this.part("[role=timer]")?.parentElement.textContent.trim();
        return [standing, clock && `${clock}.`, spoken && sentence("lastMove", { move: spoken })].filter(Boolean).join(" ");
      },
      keys: this.#keys,
    }[what]();
    this.part(".wf-reading").textContent = what === "keys" ? "" : text;
    announce(text);
  }

  #keys = () => this.part(".wf-reading-keys").textContent.trim().replace(/\s+/g, " ");
  #letter = (cell) => this.board.tiles[cell].letter.toUpperCase();

  #line(name, placeOf) {
    const place = placeOf(this.board.cursor);
    const cells = CELLS.filter((cell) => placeOf(cell) === place);
    return sentence(name, { number: place + 1, letters: cells.map(this.#letter).join(", ") });
  }

  #pressed(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { board } = this;
    // A column is the digit key's other character, which is Shift on most layouts but not all.
    const row = /^[1-8]$/.exec(event.key)?.[0];
    const column = /^Digit([1-8])$/.exec(event.code)?.[1];
    const other = { 0: "neighbours", 9: "score", "?": "keys" }[event.key];
    if (!row && !column && !other) return;
    event.preventDefault();
    if (row) board.point(cellAt(Number(row) - 1, columnOf(board.cursor)));
    else if (!other) board.point(cellAt(rowOf(board.cursor), Number(column) - 1));
    this.read(other ?? (row ? "row" : "column"));
  }
}
