// One round: joins the board, the inputs, the clock and the outbox. It knows no rules.

import { Outbox } from "../../../js/outbox.js";
import { announce, toast } from "../../../js/say.js";
import { Board } from "./board.js";
import { cellAt } from "./cells.js";
import { Clock } from "./clock.js";
import { finishFalls, playOut, shake } from "./falls.js";
import * as feedback from "./feedback.js";
import { listenToKeys, Typing } from "./keyboard.js";
import { listenToPointer } from "./pointer.js";
import { Reader } from "./reader.js";
import { countUp, pop, showCombo } from "./score.js";

const byId = (id) => document.getElementById(id);
const shownTotal = () => Number(byId("wf-total").dataset.total);

// How long a round that has ended stays in view: a last word is still falling, and being spoken.
const LINGER = { cut: 1200, lastWord: 3000 };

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
    const reader = new Reader(this.board, this.typing.field);
    feedback.offerFeedback(stage);
    this.board.addEventListener("trace", () => feedback.traced(this.board.path.length, this.#level));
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
    // After a pause, since moving the focus cuts short whatever a screen reader is saying.
    if (!this.timed) setTimeout(() => reader.welcome(), 500);
  }

  get #level() {
    return this.stage.classList.contains("in-combo") ? Number(this.stage.querySelector(".wf-combo").dataset.level) : 0;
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
    announce(`${message} ${byId("wf-state").dataset.wordsLeft}`.trim());
    shake([byId("wf-hand")]);
    feedback.refused();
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
      if (clears.length) this.#celebrate(clears);
      else {
        shake(ids.map(byId).filter(Boolean));
        feedback.refused();
      }
      countUp(byId("wf-total"), this.total, shownTotal(), 400 * clears.length || 1);
      this.total = shownTotal();
      announce(byId("wf-state").dataset.spoken);
      this.stage.dispatchEvent(new CustomEvent("wordfren:answered", { bubbles: true, detail: { total: this.total, clears } }));
    }
    if ("over" in byId("wf-state").dataset) this.#close("Round over", { byMove: true });
    else this.#leaveIfOver();
  }

  #celebrate(clears) {
    const bonus = this.stage.querySelector("[data-bonus]")?.dataset.bonus;
    playOut(this.board, clears, bonus);
    feedback.cleared(clears, bonus);
    if (clears.at(-1).level > 1) pop(byId("wf-multiplier"));
  }

  #showCombo() {
    if (!this.timed) return;
    const whole = Number(this.stage.dataset.comboWindow);
    const lastWord = parseInt(byId("wf-state").dataset.lastWord, 10);
    showCombo(Math.min(lastWord + whole - this.clock.now, whole), whole);
  }

  #close(message, { byMove = false } = {}) {
    if (this.board.closed) return this.#leaveIfOver();
    this.linger = byMove ? LINGER.lastWord : LINGER.cut;
    this.board.closed = true;
    this.typing.clear();
    this.typing.field.readOnly = true; // Disabling it would drop the focus.
    this.stage.classList.add("over");
    byId("wf-overlay").dataset.message = message;
    if (!byMove) {
      announce(message);
      feedback.ended();
    }
    this.#leaveIfOver();
  }

  #leaveIfOver() {
    if (!this.board.closed || this.outbox.moves.length) return;
    if (navigator.onLine) return setTimeout(this.leave, this.linger);
    toast("No connection. Your result will open when it is back.", { stay: true });
    addEventListener("online", this.leave);
  }
}
