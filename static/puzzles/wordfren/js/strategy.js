// The strategy guide's boards. Each move is judged by the server, from the opening board.

import { announce, sentence, toast } from "../../../js/say.js";
import { cellAt, columnOf, rowOf } from "./board/cells.js";
import { Drawing } from "./board/drawing.js";
import { playOut, shake } from "./board/falls.js";
import { listenToKeys, Typing } from "./board/keyboard.js";
import { listenToPointer } from "./board/pointer.js";
import { Board } from "./board/state.js";

const SHOWN_FOR = 1400; // milliseconds

function readClear({ dataset }) {
  return { ...dataset, cells: dataset.cells.trim().split(" ").map(([row, column]) => cellAt(+row, +column)) };
}

class Example {
  part = (selector) => this.stage.querySelector(selector);
  board = new Board();
  #finishFalls = () => {};
  #waiting = false;

  /** @param {HTMLElement} stage */
  constructor(stage) {
    this.stage = stage;
    this.drawing = new Drawing(this.board, stage);
    const actions = {
      submit: () => this.#submit(),
      refuse: (message) => this.#refuse(message),
      touched: () => this.typing.word && this.typing.clear(),
    };
    this.typing = new Typing(this.board, stage, actions);
    listenToPointer(this.drawing, actions);
    listenToKeys(this.drawing, actions);
    this.part(".wf-tools").addEventListener("submit", (event) => {
      event.preventDefault();
      const { name, value } = /** @type {HTMLButtonElement} */ (/** @type {SubmitEvent} */ (event).submitter);
      stage.scrollIntoView({ block: "nearest" });
      if (name === "show") this.#demonstrate(value);
      else this.#send({ again: "1" });
    });
    this.#closeIfDone();
  }

  #submit() {
    const { path } = this.board;
    if (path.length < 3) return this.#refuse(sentence("tooShort"));
    // A typed word goes with no path, so that the server can choose one that does the task.
    const byTyping = this.typing.word && !this.typing.choice;
    this.#send(byTyping ? { word: this.typing.word } : { path: path.map((cell) => `${rowOf(cell)}${columnOf(cell)}`).join("") });
  }

  /** Light the answer's path for long enough to read it, and then play it. */
  async #demonstrate(word) {
    if (this.board.closed) await this.#send({ again: "1" });
    this.typing.field.value = word;
    this.typing.show(0);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.typing.word === word && this.#send({ word }), SHOWN_FOR);
  }

  #refuse(message) {
    this.typing.clear();
    this.board.select([], message);
    announce(message);
    shake([this.drawing.hand]);
  }

  async #send(move) {
    if (this.#waiting) return;
    this.#waiting = true;
    const query = new URLSearchParams({ example: this.stage.querySelector("input[name=example]").value, ...move });
    try {
      const reply = await fetch(`${location.pathname}?${query}`, { headers: { "HX-Request": "true" }, cache: "no-store" });
      if (reply.ok) this.#show(await reply.text());
      else toast(sentence("failed", { status: reply.status }));
    } catch {
      toast(sentence("offline"));
    }
    this.#waiting = false;
  }

  #show(html) {
    const hadFocus = this.drawing.grid.contains(document.activeElement);
    this.#finishFalls();
    this.board.select([]);
    Idiomorph.morph(this.part(".wf-state"), html.trim());
    this.drawing.read();
    this.#closeIfDone();
    this.typing.clear();
    if (hadFocus) this.drawing.focus();
    const clears = [...this.stage.querySelectorAll(".wf-clear")].map(readClear);
    if (clears.length) this.#finishFalls = playOut(this.drawing, clears);
    else shake(this.stage.querySelectorAll(".wf-refused"));
    const said = [...this.stage.querySelectorAll(".wf-verdict, .wf-lesson")].map(({ textContent }) => textContent.trim());
    announce(said.join(". ").replace(/\s+/g, " ") || sentence("boardCurrent"));
  }

  #closeIfDone() {
    this.board.closed = "done" in this.part(".wf-state").dataset;
    this.typing.field.readOnly = this.board.closed; // Disabling it would drop the focus.
  }
}

// With no focus, a letter would go to every board's field in turn, and scroll to the last.
document.addEventListener("keydown", (event) => {
  if (event.target === document.body && /^[a-z]$/i.test(event.key)) event.stopImmediatePropagation();
});

for (const stage of document.querySelectorAll(".wf-example")) new Example(stage);
