// One round: joins the board, the inputs, the clock and the outbox. It knows no rules.

import { Outbox } from "../outbox.js";
import { announce, toast } from "../say.js";
import { Board } from "./board.js";
import { cellAt } from "./cells.js";
import { Clock } from "./clock.js";
import { finishFalls, playOut, shake } from "./falls.js";
import { listenToKeys, Typing } from "./keyboard.js";
import { listenToPointer } from "./pointer.js";
import { countUp, showCombo } from "./score.js";

const byId = (id) => document.getElementById(id);
const shownTotal = () => Number(byId("wf-total").dataset.total);

const shownClears = () =>
  [...document.querySelectorAll(".wf-clear")].map(({ dataset }) => ({
    ...dataset,
    cells: dataset.cells.trim().split(" ").map(([row, column]) => cellAt(+row, +column)),
  }));

/** Stands in for the clock of a round that has none. */
function stopwatch(elapsed) {
  const start = performance.now() - elapsed;
  return { get now() { return Math.round(performance.now() - start); }, catchUp() {} };
}

export class Round {
  leave = () => location.replace(this.stage.dataset.url);

  constructor(stage) {
    const form = byId("wf-form");
    this.stage = stage;
    this.board = new Board();
    this.total = shownTotal();
    this.outbox = new Outbox(form, {
      next: Number(form.elements.number.value),
      onDone: (move, xhr) => this.#answered(move, xhr),
    });
    const actions = {
      submit: () => this.#submit(),
      refuse: (message) => this.#refuse(message),
      touched: () => {
        finishFalls();
        if (this.typing.word) this.typing.clear();
      },
    };
    this.typing = new Typing(this.board, form, actions);
    listenToPointer(this.board, actions);
    listenToKeys(this.board, actions);
    stage.addEventListener("htmx:beforeSwap", () => {
      this.hadFocus = this.board.element.contains(document.activeElement);
    });
    stage.addEventListener("htmx:afterSwap", () => this.#swapped());
    const { elapsed, length } = stage.dataset;
    this.timed = Boolean(length);
    this.clock = this.timed
      ? new Clock(Number(elapsed), Number(length), () => this.#close("Time’s up!"))
      : stopwatch(Number(elapsed));
    byId("wf-end")?.addEventListener("submit", (event) => {
      event.preventDefault();
      this.leave = () => event.target.submit();
      this.#close("Round over");
    });
    this.#showCombo();
    this.board.focus();
  }

  #submit() {
    const { board } = this;
    if (board.path.length < 3) return this.#refuse("A word needs three letters or more.");
    const ids = board.path.map((cell) => board.tiles[cell].id);
    ids.forEach((id) => board.sent.add(id));
    this.outbox.push({ tiles: ids.map((id) => id.slice(1)).join(), ms: this.clock.now });
    this.typing.clear();
  }

  #refuse(message) {
    this.typing.clear();
    this.board.select([], message);
    announce(message);
    shake([byId("wf-hand")]);
  }

  #swapped() {
    this.clock.catchUp(Number(byId("wf-state").dataset.elapsed));
    this.board.read();
    if (this.hadFocus) this.board.focus();
    this.#showCombo();
  }

  #answered(move, xhr) {
    const { board } = this;
    const ids = move.tiles.split(",").map((id) => `t${id}`);
    ids.forEach((id) => board.sent.delete(id));
    if (this.typing.word) this.typing.show();
    else board.select(board.path);
    if (xhr.status < 400) {
      const clears = shownClears();
      if (clears.length) playOut(board, clears, document.querySelector("[data-bonus]")?.dataset.bonus);
      else shake(ids.map(byId).filter(Boolean));
      countUp(byId("wf-total"), this.total, shownTotal(), 400 * clears.length || 1);
      this.total = shownTotal();
      announce(byId("wf-state").dataset.spoken);
      this.stage.dispatchEvent(new CustomEvent("wordfren:answered", { bubbles: true, detail: { total: this.total, clears } }));
    }
    if ("over" in byId("wf-state").dataset) this.#close("Round over", { quietly: true });
    else this.#leaveIfOver();
  }

  #showCombo() {
    if (!this.timed) return;
    const whole = Number(this.stage.dataset.comboWindow);
    const lastWord = parseInt(byId("wf-state").dataset.lastWord, 10);
    showCombo(Math.min(lastWord + whole - this.clock.now, whole), whole);
  }

  #close(message, { quietly = false } = {}) {
    this.board.closed = true;
    this.typing.clear();
    this.typing.field.disabled = true;
    this.stage.classList.add("over");
    byId("wf-overlay").dataset.message = message;
    if (!quietly) announce(message);
    this.#leaveIfOver();
  }

  #leaveIfOver() {
    if (!this.board.closed || this.outbox.moves.length) return;
    if (navigator.onLine) return setTimeout(this.leave, 1200);
    toast("No connection. Your result will open when it is back.", { stay: true });
    addEventListener("online", this.leave);
  }
}
