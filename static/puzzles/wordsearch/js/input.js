// The grid's input: turns drags, taps and keys into pairs of ends.

import { between, parseCell, same, snap } from "./lines.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const READING_KEYS = { Digit1: 0, Digit2: 1 }; // a row, and a column
const LEAPS = { PageUp: [-1, 0], PageDown: [1, 0], Home: [0, -1], End: [0, 1] };

/** The grid letters that a key stands for. N reaches Ñ too, since most keyboards have no Ñ. */
function lettersFor(key) {
  const letter = key.toUpperCase();
  if (letter === "N") return ["N", "Ñ"];
  return letter === "Ñ" ? [letter] : [letter, letter.normalize("NFD").replace(/\p{M}/gu, "")];
}

export class Input {
  /**
   * `on.trace(start, end, spoken)` follows the line in hand, `on.hold(cell, strayed)` is told of
   * a first end, `on.drop()` of one let go, and `on.line(start, end)` of a finished line.
   * `on.rest(cell)` is told when a touch turns out to be a pan, with the end still held, if any.
   * @param {import("./board.js").Board} board @param {import("./viewport.js").Viewport} view
   */
  constructor(board, view, on) {
    this.board = board;
    this.view = view;
    this.on = on;
    this.liftedAt = -Infinity;
    this.open = true;
    const listen = (type, handler) => board.grid.addEventListener(type, handler.bind(this));
    listen("pointerdown", this.#press);
    listen("pointermove", this.#move);
    listen("pointerup", this.#lift);
    listen("pointercancel", this.#cancel);
    listen("click", this.#click);
    listen("keydown", this.#key);
    listen("focusin", ({ target }) => board.makeCurrent(parseCell(target.dataset.cell)));
    board.grid.classList.add("drawing");
  }

  /** From now on the grid can be read, but no line drawn. */
  close() {
    this.open = false;
    this.board.grid.classList.replace("drawing", "solved");
    this.#clear();
  }

  #press(event) {
    if (!this.open || !event.isPrimary || event.button) return;
    const start = this.board.nearest(this.board.pointAt(event));
    if (!this.board.has(start)) return;
    this.drag = { start, end: start, pointer: event.pointerId, travelled: false, event };
    this.board.grid.setPointerCapture(event.pointerId);
    this.board.makeCurrent(start);
    this.#preview(start);
    this.#followDrag(this.drag);
  }

  /** While a drag rests at the edge of a large grid, the grid moves under it. */
  #followDrag(drag) {
    if (drag !== this.drag) return;
    if (drag.travelled && this.view.follow(drag.event)) this.#move(drag.event);
    requestAnimationFrame(() => this.#followDrag(drag));
  }

  #move(event) {
    const { board, drag } = this;
    if (drag?.pointer === event.pointerId) {
      drag.event = event;
      const end = board.reach(drag.start, snap(drag.start, board.pointAt(event), board.size));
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
    if (this.drag?.pointer !== event.pointerId) return;
    // The finger was moving the grid, perhaps towards the other end of the word in hand.
    this.drag = null;
    this.board.select(this.anchor);
    this.on.rest(this.anchor);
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
    } else if (event.code in READING_KEYS) {
      const axis = READING_KEYS[event.code];
      this.on.read(board.playable.filter((cell) => cell[axis] === board.current[axis]));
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
    const step = ARROWS[key] ?? LEAPS[key];
    if (step) {
      const edge = board.nearest([row + step[0] * board.size, column + step[1] * board.size]);
      const ahead = between(board.current, edge).slice(1).filter(board.has);
      return ahead.at(key in ARROWS ? 0 : -1) ?? board.current;
    }
    const cells = board.playable;
    const after = cells.findIndex((cell) => same(cell, board.current)) + 1;
    const letters = lettersFor(key);
    return [...cells.slice(after), ...cells.slice(0, after)].find((cell) => letters.includes(board.letter(cell).textContent));
  }

  /** One end of a word. A second end that is out of line becomes a new first one. */
  #choose(cell) {
    if (!this.open) return;
    if (this.anchor && this.board.joins(this.anchor, cell)) return this.#finish(this.anchor, cell);
    const strayed = Boolean(this.anchor);
    this.anchor = cell;
    this.board.select(cell);
    this.on.hold(cell, strayed);
  }

  #preview(cell, spoken = false) {
    const start = this.anchor ?? cell;
    if (this.board.joins(start, cell) && !same(start, cell)) return this.#show(start, cell, spoken);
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
