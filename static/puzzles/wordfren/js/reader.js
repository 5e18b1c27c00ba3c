// Reads the board aloud: a row, a column, or the neighbours of the tile where the two cross.
//
// The keys are digits, which no word has, and take no modifier that a screen reader or a browser
// uses. They work in the field and on the board, where a screen reader passes keys on to the page.

import { announce } from "../../../js/say.js";
import { cellAt, CELLS, columnOf, rowOf, touching } from "./cells.js";

const byId = (id) => document.getElementById(id);
const keys = () => byId("wf-reading-keys").textContent.trim().replace(/\s+/g, " ");
const SIDES = [
  ["above left", "above", "above right"],
  ["left", "", "right"],
  ["below left", "below", "below right"],
];

export class Reader {
  constructor(board, field) {
    this.board = board;
    const panel = byId("wf-reader");
    const { row, column } = panel.elements;
    const showCursor = () => {
      row.selectedIndex = rowOf(board.cursor);
      column.selectedIndex = columnOf(board.cursor);
    };
    panel.addEventListener("change", () => board.point(cellAt(row.selectedIndex, column.selectedIndex)));
    panel.addEventListener("click", ({ target }) => target.dataset.read && this.read(target.dataset.read));
    board.addEventListener("point", showCursor);
    for (const element of [field, board.element]) {
      element.addEventListener("keydown", (event) => this.#pressed(event));
    }
  }

  /** Tells a player who has heard nothing yet how the round stands and how to play it. */
  welcome() {
    if (!byId("announcer").textContent) announce(`${byId("wf-state").dataset.standing} ${keys()}`);
  }

  read(what) {
    const { cursor } = this.board;
    const text = {
      row: () => this.#line("Row", rowOf),
      column: () => this.#line("Column", columnOf),
      neighbours: () => {
        const around = CELLS.filter((cell) => touching(cell, cursor)).map((cell) => {
          const side = SIDES[rowOf(cell) - rowOf(cursor) + 1][columnOf(cell) - columnOf(cursor) + 1];
          return `${this.#letter(cell)} ${side}`;
        });
        return `${this.board.tiles[cursor].getAttribute("aria-label")}: ${around.join(", ")}.`;
      },
      score: () => {
        const { spoken, standing } = byId("wf-state").dataset;
        const clock = byId("wf-seconds")?.parentElement.textContent.trim();
        return [standing, clock && `${clock}.`, spoken && `Last move: ${spoken}`].filter(Boolean).join(" ");
      },
      keys,
    }[what]();
    byId("wf-reading").textContent = what === "keys" ? "" : text;
    announce(text);
  }

  #letter = (cell) => this.board.tiles[cell].textContent.toUpperCase();

  #line(name, placeOf) {
    const place = placeOf(this.board.cursor);
    const cells = CELLS.filter((cell) => placeOf(cell) === place);
    return `${name} ${place + 1}: ${cells.map(this.#letter).join(", ")}.`;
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
    if (row) board.point(cellAt(row - 1, columnOf(board.cursor)));
    else if (!other) board.point(cellAt(rowOf(board.cursor), column - 1));
    this.read(other ?? (row ? "row" : "column"));
  }
}
