// A board's keyboard input: picking tiles with the arrow keys, and typing words.

import { announce, sentence } from "../../../../js/say.js";
import { cellAt, cellOf, clamp, columnOf, pathsOf, rowOf } from "./cells.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const hasModifier = (event) => event.ctrlKey || event.metaKey || event.altKey;

/** @param {import("./drawing.js").Drawing} drawing */
export function listenToKeys(drawing, { submit, touched }) {
  const { board, grid } = drawing;
  function pick(cell) {
    touched();
    board.point(cell);
    board.tap(cell, submit);
    if (board.path.length) announce(board.word);
  }

  grid.addEventListener("keydown", (event) => {
    const cell = cellOf(event.target);
    const arrow = ARROWS[event.key];
    if (hasModifier(event)) return;
    if (arrow) drawing.focus(cellAt(clamp(rowOf(cell) + arrow[0]), clamp(columnOf(cell) + arrow[1])));
    else if (event.key === "Enter" && board.path.length > 2) submit();
    else if (event.key === "Backspace") board.select(board.path.slice(0, -1));
    else if (event.key === "Escape") board.select([]);
    else return;
    event.preventDefault();
  });
  // Space, Enter and a screen reader all press a tile with a click that no pointer made.
  grid.addEventListener("click", (event) => {
    if (event.detail === 0 && event.target.matches(".tile")) pick(cellOf(event.target));
  });
}

export class Typing {
  paths = [];
  choice = 0;
  placeholder = null;

  /** @param {import("./state.js").Board} board @param {HTMLElement} stage */
  constructor(board, stage, { submit, refuse, miss = null }) {
    this.board = board;
    this.field = stage.querySelector("input[name=word]");
    this.button = this.field.form.querySelector("[type=button]");
    this.field.addEventListener("input", () => this.show(0));
    this.button.addEventListener("click", () => this.#cycle(1));
    this.field.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.clear();
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (step) {
        event.preventDefault();
        this.#cycle(step);
      }
    });
    this.field.form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (board.path.length || board.stale) submit();
      else if (this.word && !miss?.(this.word)) refuse(sentence("noPathSpells", { word: this.word.toUpperCase() }));
    });
    // A letter typed in the game goes to the field. Elsewhere, a stray one must not move the focus.
    document.addEventListener("keydown", (event) => {
      const inGame = document.activeElement === document.body || stage.contains(event.target);
      if (inGame && /^[a-z]$/i.test(event.key) && !hasModifier(event)) this.field.focus();
    });
  }

  get word() {
    return this.field.value.trim().toLowerCase();
  }

  /** Light a path for what is typed, on the board as it now is. */
  show(choice = this.choice) {
    this.paths = pathsOf(this.word, this.board.tiles.map(({ letter }, cell) => (this.board.isLive(cell) ? letter : null)));
    const count = this.paths.length;
    this.choice = count ? (choice + count) % count : 0;
    this.button.hidden = count < 2;
    this.button.textContent = sentence("path", { number: this.choice + 1, count });
    const note = this.word && !count && !this.board.stale ? sentence("noPath", { word: this.word.toUpperCase() }) : "";
    this.board.select(this.paths[this.choice] ?? [], note);
  }

  clear() {
    this.field.value = "";
    this.show();
  }

  /** Take no letters for this many milliseconds. Disabling the field would drop the focus. */
  pause(ms) {
    if (!(ms > 0)) return;
    this.placeholder ??= this.field.placeholder;
    if (this.word) this.clear();
    Object.assign(this.field, { readOnly: true, placeholder: sentence("paused") });
    clearTimeout(this.timer);
    this.timer = setTimeout(() => Object.assign(this.field, { readOnly: this.board.closed, placeholder: this.placeholder }), ms);
  }

  #cycle(step) {
    if (this.paths.length < 2) return;
    this.show(this.choice + step);
    const [first] = this.board.path;
    announce(sentence("pathFrom", { path: this.button.textContent, row: rowOf(first) + 1, column: columnOf(first) + 1 }));
  }
}
