// The board as the player holds it: the trace in hand, the tiles sent, the cursor.
// It is all kept by cell or tile id and drawn afresh, because every reply morphs the tiles.

import { cellAt, columnOf, rowOf, touching } from "./cells.js";

const byId = (id) => document.getElementById(id);

// Writing an attribute costs style and accessibility work even when its value is the same.
function change(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** Fires "point" when the cursor moves, and "trace" when the trace gains or loses tiles. */
export class Board extends EventTarget {
  path = [];
  sent = new Set(); // ids of the tiles of unanswered moves
  cursor = 0;
  closed = false;
  note = ""; // shown in place of the word in hand

  constructor() {
    super();
    this.element = byId("wf-board");
    this.read();
  }

  /** Find the tiles again after a swap. */
  read() {
    const held = this.path.map((cell) => this.ids[cell]);
    this.tiles = [];
    for (const tile of this.element.children) this.tiles[this.cellOf(tile)] = tile;
    this.ids = this.tiles.map((tile) => tile.id);
    // The trace stays on its tiles as they fall, so that a reply never changes the word in hand.
    const path = held.map((id) => this.ids.indexOf(id));
    const whole = path.every((cell, index) => cell >= 0 && (!index || touching(path[index - 1], cell)));
    this.path = whole ? path : [];
    // A screen reader keeps arrows and digits for itself, except within this role.
    this.element.setAttribute("role", "application");
    this.draw();
  }

  cellOf = (tile) => cellAt(Number(tile.dataset.row), Number(tile.dataset.column));
  isLive = (cell) => !this.closed && !this.sent.has(this.tiles[cell].id);

  get letters() {
    return this.tiles.map((tile, cell) => (this.isLive(cell) ? tile.textContent : null));
  }

  get word() {
    return this.path.map((cell) => this.tiles[cell].textContent).join("");
  }

  canExtend(cell) {
    return this.isLive(cell) && !this.path.includes(cell) && touching(this.path.at(-1), cell);
  }

  select(path, note = "") {
    const changed = path.length && path.length !== this.path.length;
    Object.assign(this, { path, note });
    this.draw();
    if (changed) this.dispatchEvent(new Event("trace"));
  }

  point(cell) {
    this.cursor = cell;
    this.draw();
    this.dispatchEvent(new Event("point"));
  }

  focus(cell = this.cursor) {
    this.point(cell);
    this.tiles[cell].focus({ preventScroll: true });
  }

  draw() {
    this.tiles.forEach((tile, cell) => {
      const picked = this.path.includes(cell);
      tile.classList.toggle("lit", picked);
      tile.classList.toggle("sent", this.sent.has(tile.id));
      change(tile, "aria-pressed", String(picked));
      change(tile, "tabindex", cell === this.cursor ? "0" : "-1");
    });
    byId("wf-trace").setAttribute("d", this.path.slice(1).map(this.#link).join(""));
    byId("wf-hand").textContent = this.note || this.word;
    byId("wf-hand").classList.toggle("note", Boolean(this.note));
  }

  // A stroke across the gap between two tiles only, so that it never covers a letter.
  #link = (to, index) => {
    const from = this.path[index];
    const [across, down] = [columnOf(to) - columnOf(from), rowOf(to) - rowOf(from)];
    const [x, y] = [columnOf(from) + 0.5 + across * 0.36, rowOf(from) + 0.5 + down * 0.36];
    return `M${x} ${y}l${across * 0.28} ${down * 0.28}`;
  };
}
