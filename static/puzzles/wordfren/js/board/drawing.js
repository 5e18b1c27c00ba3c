// Draws a board's state on its stage. It is all drawn afresh each time, because every reply morphs the tiles.

import { cellOf, columnOf, rowOf } from "./cells.js";

// Writing an attribute costs style and accessibility work even when its value is the same.
function change(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

// A stroke across the gap between two tiles only, so that it never covers a letter.
function link(from, to) {
  const [across, down] = [columnOf(to) - columnOf(from), rowOf(to) - rowOf(from)];
  const [x, y] = [columnOf(from) + 0.5 + across * 0.36, rowOf(from) + 0.5 + down * 0.36];
  return `M${x} ${y}l${across * 0.28} ${down * 0.28}`;
}

export class Drawing {
  tiles = /** @type {HTMLElement[]} */ ([]); // by cell

  /** @param {import("./state.js").Board} board @param {HTMLElement} stage */
  constructor(board, stage) {
    this.board = board;
    this.grid = stage.querySelector(".wf-board");
    this.overlay = stage.querySelector(".wf-overlay");
    this.floats = stage.querySelector(".wf-floats");
    this.hand = stage.querySelector(".wf-hand");
    board.addEventListener("change", () => this.#draw());
    this.read();
  }

  /** Give the board the tiles that the server has drawn. */
  read() {
    for (const tile of this.grid.querySelectorAll(".tile")) this.tiles[cellOf(tile)] = tile;
    // A screen reader keeps arrows and digits for itself, except within a widget. Orca does so even within "application".
    this.grid.setAttribute("role", "toolbar");
    this.board.lay(this.tiles.map(({ id, textContent }) => ({ id, letter: textContent })));
  }

  focus(cell = this.board.cursor) {
    this.board.point(cell);
    this.tiles[cell].focus({ preventScroll: true });
  }

  #draw() {
    const { path, sent, cursor, note, word } = this.board;
    this.tiles.forEach((tile, cell) => {
      change(tile, "aria-pressed", String(tile.classList.toggle("lit", path.includes(cell))));
      change(tile, "tabindex", cell === cursor ? "0" : "-1");
      tile.classList.toggle("sent", sent.has(tile.id));
    });
    this.overlay.querySelector("path").setAttribute("d", path.slice(1).map((to, index) => link(path[index], to)).join(""));
    this.hand.textContent = note || word;
    this.hand.classList.toggle("note", Boolean(note));
  }
}
