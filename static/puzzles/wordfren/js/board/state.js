// A board's state: its tiles, the trace in hand, the tiles sent and the cursor. It touches no element.

import { touching } from "./cells.js";

/** Fires "change" at every change, then "point" if the cursor moved, or "trace" if the trace gained or lost tiles. */
export class Board extends EventTarget {
  tiles = /** @type {{id: string, letter: string}[]} */ ([]); // by cell
  path = /** @type {number[]} */ ([]);
  sent = new Set(); // ids of the tiles of unanswered moves
  cursor = 0;
  closed = false;
  stale = false; // a move has waited so long that these tiles can't be trusted
  note = ""; // shown in place of the word in hand

  /** Take new tiles. The trace stays on its own as they fall, so that a reply never changes the word in hand. */
  lay(tiles) {
    const path = this.ids.map((held) => tiles.findIndex(({ id }) => id === held));
    const whole = path.every((cell, index) => cell >= 0 && (!index || touching(path[index - 1], cell)));
    this.tiles = tiles;
    this.path = whole ? path : [];
    this.dispatchEvent(new Event("change"));
  }

  isLive = (cell) => !this.closed && !this.stale && !this.sent.has(this.tiles[cell].id);
  canExtend = (cell) => this.isLive(cell) && !this.path.includes(cell) && touching(this.path.at(-1), cell);

  get ids() {
    return this.path.map((cell) => this.tiles[cell].id);
  }

  get word() {
    return this.path.map((cell) => this.tiles[cell].letter).join("");
  }

  select(path, note = "") {
    const traced = path.length && path.length !== this.path.length;
    Object.assign(this, { path, note });
    this.dispatchEvent(new Event("change"));
    if (traced) this.dispatchEvent(new Event("trace"));
  }

  /** A tap adds a tile, goes back to one, starts anew, or, on the last tile, submits. */
  tap(cell, submit) {
    const { path } = this;
    if (!this.isLive(cell)) return;
    if (cell === path.at(-1)) path.length > 1 ? submit() : this.select([]);
    else if (path.includes(cell)) this.select(path.slice(0, path.indexOf(cell) + 1));
    else this.select(path.length && this.canExtend(cell) ? [...path, cell] : [cell]);
  }

  point(cell) {
    this.cursor = cell;
    for (const type of ["change", "point"]) this.dispatchEvent(new Event(type));
  }
}
