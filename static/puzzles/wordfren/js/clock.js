// The round's clock. It follows the server's, and nothing pauses it.

import { announce } from "../../../js/say.js";
import { arrivedAt } from "./starting.js";

const WARNINGS = [60, 30, 10];

export class Clock {
  constructor(elapsed, length, onEnd) {
    Object.assign(this, { length, onEnd, start: arrivedAt() - elapsed });
    this.timer = setInterval(() => this.#tick(), 100);
    this.#tick();
  }

  /** Milliseconds since the round began. */
  get now() {
    return Math.round(performance.now() - this.start);
  }

  /** The server's time when it replied is the earliest that it can be now. */
  catchUp(elapsed) {
    if (elapsed > this.now) this.start -= elapsed - this.now;
  }

  #tick() {
    // performance.now() stands still while a device sleeps; the date doesn't.
    const date = Date.now();
    if (date - this.lastDate > 1000) this.catchUp(this.lastNow + date - this.lastDate);
    Object.assign(this, { lastDate: date, lastNow: this.now });

    const left = Math.max(this.length - this.now, 0);
    const seconds = Math.ceil(left / 1000);
    const label = document.getElementById("wf-seconds");
    if (label.textContent !== String(seconds)) {
      label.textContent = seconds;
      if (WARNINGS.includes(seconds)) announce(`${seconds} seconds left.`);
    }
    label.parentElement.classList.toggle("hurry", seconds <= 10);
    document.getElementById("wf-ring").style.strokeDashoffset = 1 - left / this.length;
    if (!left) {
      clearInterval(this.timer);
      queueMicrotask(this.onEnd);
    }
  }
}
