// Turns drags, taps and keys into pairs of ends.

import { inLine, parseCell, same, snap } from "./lines.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const LEAPS = { PageUp: [-1, 0], PageDown: [1, 0], Home: [0, -1], End: [0, 1] };

export class Input {
  /**
   * `on.trace(start, end, spoken)` follows the line in hand, `on.hold(cell, strayed)` is told of
   * a first end, `on.drop()` of one let go, and `on.line(start, end)` of a finished line.
   */
  constructor(board, on) {
    Object.assign(this, { board, on, anchor: null, drag: null, liftedAt: -Infinity, open: true });
    const listen = (type, handler) => board.grid.addEventListener(type, handler.bind(this));
    listen("pointerdown", this.#press);
    listen("pointermove", this.#move);
    listen("pointerup", this.#lift);
    listen("pointercancel", this.#cancel);
    listen("click", this.#click);
    listen("keydown", this.#key);
    listen("focusin", ({ target }) => board.makeCurrent(parseCell(target.dataset.cell)));
  }

  /** From now on the grid can be read, but no line drawn. */
  close() {
    this.open = false;
    this.#clear();
  }

  #press(event) {
    if (!this.open || !event.isPrimary || event.button) return;
    const start = this.board.nearest(this.board.pointAt(event));
    this.drag = { start, end: start, pointer: event.pointerId, travelled: false };
    this.board.grid.setPointerCapture(event.pointerId);
    this.board.makeCurrent(start);
    this.#preview(start);
  }

  #move(event) {
    const { board, drag } = this;
    if (drag?.pointer === event.pointerId) {
      const end = snap(drag.start, board.pointAt(event), board.size);
      if (same(end, drag.end)) return;
      Object.assign(drag, { end, travelled: true });
      this.#show(drag.start, end);
    } else if (this.anchor && !drag) {
      this.#preview(board.nearest(board.pointAt(event)));
    }
  }

  #lift(event) {
    if (this.drag?.pointer !== event.pointerId) return;
    this.#move(event);
    const { start, end, travelled } = this.drag;
    this.drag = null;
    this.liftedAt = event.timeStamp;
    if (travelled) this.#finish(start, end);
    else this.#choose(start);
  }

  #cancel(event) {
    if (this.drag?.pointer === event.pointerId) this.#drop();
  }

  // A screen reader or a voice command clicks with no pointer going down first.
  #click({ target, timeStamp }) {
    const cell = target.closest("[data-cell]");
    if (cell && timeStamp - this.liftedAt > 500) this.#choose(parseCell(cell.dataset.cell));
  }

  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { board } = this;
    if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) this.#choose(board.current);
    } else if (event.key === "Escape") {
      if (this.anchor || this.drag) this.#drop();
    } else {
      const next = this.#destination(event.key);
      if (!next) return;
      board.makeCurrent(next);
      board.at(next).focus();
      if (this.anchor) this.#preview(next, true);
    }
    event.preventDefault();
  }

  #destination(key) {
    const { board } = this;
    const [row, column] = board.current;
    const step = ARROWS[key] ?? LEAPS[key]?.map((way) => way * board.size);
    if (step) return board.nearest([row + step[0], column + step[1]]);
    const cells = board.cells.flat();
    const after = row * board.size + column + 1;
    const match = [...cells.slice(after), ...cells.slice(0, after)].find(
      (cell) => cell.firstElementChild.textContent === key.toUpperCase(),
    );
    return match && parseCell(match.dataset.cell);
  }

  /** One end of a word. A second end that is out of line becomes a new first one. */
  #choose(cell) {
    if (!this.open) return;
    if (this.anchor && inLine(this.anchor, cell)) return this.#finish(this.anchor, cell);
    const strayed = Boolean(this.anchor);
    this.anchor = cell;
    this.board.select(cell);
    this.on.hold(cell, strayed);
  }

  #preview(cell, spoken = false) {
    const start = this.anchor ?? cell;
    if (inLine(start, cell) && !same(start, cell)) return this.#show(start, cell, spoken);
    this.board.select(start);
  }

  #show(start, end, spoken = false) {
    this.board.select(start, end);
    this.on.trace(start, end, spoken);
  }

  #finish(start, end) {
    if (same(start, end)) return this.#drop();
    this.#clear();
    this.on.line(start, end);
  }

  #drop() {
    this.#clear();
    this.on.drop();
  }

  #clear() {
    this.anchor = this.drag = null;
    this.board.select(null);
  }
}
