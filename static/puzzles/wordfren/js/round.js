// One round: joins the board, the inputs, the clock and the outbox. It knows no rules.
// It finds everything within its own stage, so a page can hold several.

import { Outbox } from "../../../js/outbox.js";
import { announce, sentence, toast } from "../../../js/say.js";
import { cellAt } from "./board/cells.js";
import { Drawing } from "./board/drawing.js";
import { playOut, shake } from "./board/falls.js";
import { listenToKeys, Typing } from "./board/keyboard.js";
import { listenToPointer } from "./board/pointer.js";
import { Reader } from "./board/reader.js";
import { Board } from "./board/state.js";
import { Clock } from "./clock.js";
import * as feedback from "./feedback.js";
import { countUp, pop, showCombo } from "./score.js";

// How long a round that has ended stays in view: a last word is still falling, and being spoken.
const LINGER = { cut: 1200, lastWord: 3000 };

function readClear({ dataset }) {
  return { ...dataset, cells: dataset.cells.trim().split(" ").map(([row, column]) => cellAt(+row, +column)) };
}

export class Round {
  leave = () => location.replace(this.stage.dataset.url);
  part = (selector) => this.stage.querySelector(selector);
  board = new Board();
  #finishFalls = () => {};

  /** @param {HTMLElement} stage */
  constructor(stage) {
    const form = stage.querySelector("form.wf-form");
    this.stage = stage;
    this.drawing = new Drawing(this.board, stage);
    this.total = Number(this.part("[data-total]").dataset.total);
    this.outbox = new Outbox(form, {
      next: Number(form.querySelector("input[name=number]").value),
      onDone: (move, xhr) => this.#answered(move, xhr),
    });
    const actions = {
      submit: () => this.#submit(),
      refuse: (message) => this.#refuse(message),
      miss: (word) => this.#miss(word),
      touched: () => {
        this.#finishFalls();
        if (this.typing.word) this.typing.clear();
      },
    };
    this.typing = new Typing(this.board, stage, actions);
    listenToPointer(this.drawing, actions);
    listenToKeys(this.drawing, actions);
    const reader = new Reader(this.board, stage);
    feedback.offerFeedback(stage);
    this.board.addEventListener("trace", () => feedback.traced(this.board.path.length, this.#level));
    stage.addEventListener("htmx:beforeSwap", () => {
      this.#finishFalls();
      this.hadFocus = this.drawing.grid.contains(document.activeElement);
    });
    stage.addEventListener("htmx:afterSwap", () => this.#swapped());
    this.clock = new Clock(stage, () => this.#close(sentence("timeUp")));
    const end = stage.querySelector(".wf-end")?.querySelector("form");
    end?.addEventListener("submit", (event) => {
      event.preventDefault();
      this.leave = () => end.submit();
      this.#close(sentence("roundOver"));
    });
    this.#showCombo();
    this.#showPause();
    this.#watchOutbox();
    this.drawing.focus();
    // After a pause, since moving the focus cuts short whatever a screen reader is saying.
    if (!this.clock.length) setTimeout(() => reader.welcome(), 500);
  }

  get #level() {
    return this.stage.classList.contains("in-combo") ? Number(this.part(".wf-combo").dataset.level) : 0;
  }

  #submit() {
    const { ids, sent, word, stale } = this.board;
    if (stale) return this.#sayStale();
    if (ids.length < 3) return this.#refuse(sentence("tooShort"));
    for (const id of ids) sent.add(id);
    // With its word, the server can find it another path if an earlier word's fall parts its tiles.
    this.outbox.push({ tiles: ids.map((id) => id.slice(1)).join(), word, ms: this.clock.now });
    if (this.outbox.moves.length === 1) this.#watchOutbox();
    this.typing.clear();
  }

  /** Sends a typed word that has no path, if the rules count it. One behind a word that is still falling is never a miss. */
  #miss(word) {
    if (!("sendsMisses" in this.stage.dataset) || this.board.sent.size || this.board.closed) return false;
    this.outbox.push({ tiles: "", word, ms: this.clock.now });
    if (this.outbox.moves.length === 1) this.#watchOutbox();
    this.typing.clear();
    return true;
  }

  #showPause() {
    this.typing.pause(this.clock.length && Number(this.part(".wf-state").dataset.pausedUntil) - this.clock.now);
  }

  /** Starts timing the move that is on its way. If it waits too long, the board is stale. */
  #watchOutbox() {
    clearTimeout(this.staleTimer);
    if (!this.outbox.moves.length) return this.#setStale(false);
    this.staleTimer = setTimeout(() => this.#setStale(true), Number(this.stage.dataset.staleAfter));
  }

  #setStale(stale) {
    if (stale === this.board.stale || this.board.closed) return;
    this.board.stale = stale;
    this.stage.classList.toggle("stale", stale);
    this.part(".wf-stale").hidden = !stale;
    this.typing.show();
    if (stale) this.#sayStale();
  }

  #sayStale() {
    announce(this.part(".wf-stale").textContent.replace(/\s+/g, " ").trim());
  }

  #refuse(message) {
    this.typing.clear();
    this.board.select([], message);
    announce(`${message} ${this.part(".wf-state").dataset.wordsLeft}`.trim());
    shake([this.drawing.hand]);
    feedback.refused();
  }

  #swapped() {
    const { dataset } = this.part(".wf-state");
    if (!this.clock.waits) this.clock.catchUp(Number(dataset.elapsed));
    else if (!("clockWaits" in dataset)) this.clock.begin(Number(dataset.elapsed));
    this.drawing.read();
    if (this.hadFocus) this.drawing.focus();
    this.#showCombo();
    this.#showPause();
  }

  #answered(move, xhr) {
    const { board } = this;
    const ids = move.tiles.split(",").map((id) => `t${id}`);
    for (const id of ids) board.sent.delete(id);
    const wasStale = board.stale;
    this.#watchOutbox();
    if (this.typing.word) this.typing.show();
    else board.select(board.path);
    if (xhr.status < 400) {
      const clears = [...this.stage.querySelectorAll(".wf-clear")].map(readClear);
      if (clears.length) this.#celebrate(clears);
      else {
        shake(this.drawing.tiles.filter(({ id }) => ids.includes(id)));
        feedback.refused();
      }
      const [score, before] = [this.part("[data-total]"), this.total];
      this.total = Number(score.dataset.total);
      countUp(score, before, this.total, 400 * clears.length || 1);
      const { spoken } = this.part(".wf-state").dataset;
      announce(wasStale && !board.stale ? `${spoken} ${sentence("boardCurrent")}` : spoken);
      this.stage.dispatchEvent(new CustomEvent("wordfren:answered", { bubbles: true, detail: { total: this.total, clears } }));
    }
    if ("over" in this.part(".wf-state").dataset) this.#close(sentence("roundOver"), { byMove: true });
    else this.#leaveIfOver();
  }

  #celebrate(clears) {
    const bonus = this.part("[data-bonus]")?.dataset.bonus;
    // Not until the frame, so that a finger can come first. If one does, there are no falls to end.
    let falling = true;
    this.#finishFalls = () => (falling = false);
    requestAnimationFrame(() => {
      const finish = playOut(this.drawing, clears, bonus, falling);
      if (falling) this.#finishFalls = finish;
      if (clears.at(-1).level > 1) pop(this.part(".wf-combo strong"));
    });
    setTimeout(() => feedback.cleared(clears, bonus)); // Its own task, so that a finger can come first.
  }

  #showCombo() {
    if (!this.clock.length) return;
    const whole = Number(this.stage.dataset.comboWindow);
    const lastWord = parseInt(this.part(".wf-state").dataset.lastWord, 10);
    showCombo(this.stage, Math.min(lastWord + whole - this.clock.now, whole), whole, this.clock.waits);
  }

  #close(message, { byMove = false } = {}) {
    if (this.board.closed) return this.#leaveIfOver();
    this.linger = byMove ? LINGER.lastWord : LINGER.cut;
    this.board.closed = true;
    this.typing.clear();
    this.typing.field.readOnly = true; // Disabling it would drop the focus.
    this.stage.classList.add("over");
    this.part(".wf-stale").hidden = true;
    this.drawing.overlay.dataset.message = message;
    if (!byMove) {
      announce(message);
      feedback.ended();
    }
    this.#leaveIfOver();
  }

  #leaveIfOver() {
    if (!this.board.closed || this.outbox.moves.length) return;
    if (navigator.onLine) return setTimeout(this.leave, this.linger);
    toast(sentence("resultWaits"), { stay: true });
    addEventListener("online", this.leave);
  }
}
