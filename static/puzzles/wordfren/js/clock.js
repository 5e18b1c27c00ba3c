// The round's clock. It follows the server's, and nothing pauses it.

import { announce } from "../../../js/say.js";
import { arrivedAt } from "./starting.js";

const WARNINGS = [60, 30, 10];

export class Clock {
  #last = { date: Date.now(), now: 0 };

  /** A round with no clock has no `length`, and its time is only counted. @param {HTMLElement} stage */
  constructor(stage, onEnd) {
    this.length = Number(stage.dataset.length);
    this.start = (this.length ? arrivedAt() : performance.now()) - Number(stage.dataset.elapsed);
    if (!this.length) return;
    this.face = stage.querySelector(".wf-clock");
    this.onEnd = onEnd;
    this.timer = setInterval(() => this.#tick(), 100);
    this.#tick();
  }

  /** Milliseconds since the round began. */
  get now() {
    return Math.round(performance.now() - this.start);
  }

  /** The server's time when it replied is the earliest that it can be now. */
  catchUp(elapsed) {
    if (this.length && elapsed > this.now) this.start -= elapsed - this.now;
  }

  #tick() {
    // performance.now() stands still while a device sleeps; the date doesn't.
    const date = Date.now();
    if (date - this.#last.date > 1000) this.catchUp(this.#last.now + date - this.#last.date);
    this.#last = { date, now: this.now };

    const left = Math.max(this.length - this.now, 0);
    const seconds = Math.ceil(left / 1000);
    const label = this.face.querySelector("[role=timer]");
    if (label.textContent !== String(seconds)) {
      label.textContent = String(seconds);
      if (WARNINGS.includes(seconds)) announce(`${seconds} seconds left.`);
    }
    this.face.classList.toggle("hurry", seconds <= 10);
    this.face.querySelector("[pathLength]").style.strokeDashoffset = String(1 - left / this.length);
    if (!left) {
      clearInterval(this.timer);
      queueMicrotask(this.onEnd);
    }
  }
}
