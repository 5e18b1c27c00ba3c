// The round's clock. It follows the server's, and nothing pauses it once it has begun.

import { announce, sentence } from "../../../js/say.js";
import { stored } from "../../../js/storage.js";
import { arrivedAt } from "./starting.js";

const WARNINGS = [60, 30, 10];
const endsAt = stored("sessionStorage", "round-ends-at"); // for the offline page

export class Clock {
  #last = { date: Date.now(), now: 0 };

  /** A round with no clock has no `length`, and its time is only counted. @param {HTMLElement} stage */
  constructor(stage, onEnd) {
    this.length = Number(stage.dataset.length);
    this.start = (this.length ? arrivedAt() : performance.now()) - Number(stage.dataset.elapsed);
    if (!this.length) return;
    this.face = stage.querySelector(".wf-clock");
    this.onEnd = onEnd;
    this.waits = this.face.classList.contains("waiting");
    if (!this.waits) this.#run();
  }

  /** A lesson's clock begins only when the coach has finished. */
  begin(elapsed) {
    this.waits = false;
    this.start = performance.now() - elapsed;
    this.face.classList.remove("waiting");
    this.#run();
  }

  #run() {
    this.#last = { date: Date.now(), now: this.now };
    endsAt.write(Date.now() + this.length - this.now);
    this.timer = setInterval(() => this.#tick(), 100);
    this.#tick();
  }

  /** Milliseconds since the round began. */
  get now() {
    return this.waits ? 0 : Math.round(performance.now() - this.start);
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
      if (WARNINGS.includes(seconds)) announce(sentence("secondsLeft", { seconds }));
    }
    this.face.classList.toggle("hurry", seconds <= 10);
    this.face.querySelector("[pathLength]").style.strokeDashoffset = String(1 - left / this.length);
    if (!left) {
      clearInterval(this.timer);
      queueMicrotask(this.onEnd);
    }
  }
}
