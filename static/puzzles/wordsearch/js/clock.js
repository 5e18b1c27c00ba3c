// A puzzle's clock. It counts time spent playing, so it stops while the page is out of sight, or has long been untouched.

import { sentence } from "../../../js/say.js";
import { stored } from "../../../js/storage.js";

const TICK = 250;
const IDLE_AFTER = 5 * 60 * 1000;
// A longer gap between two ticks means that the device was asleep.
const LONGEST_TICK = 5000;

const pad = (number) => String(number).padStart(2, "0");

function format(ms) {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes % 60)}`;
  return `${head}:${pad(seconds % 60)}`;
}

export class Clock {
  constructor(button, puzzle) {
    this.time = button.querySelector("[data-time]");
    // The server hears the time only with a move. This keeps the rest across a reload.
    this.saved = stored("sessionStorage", `wordsearch:ms:${puzzle}`);
    this.ms = Number(this.saved.read()) || 0;
    this.tickedAt = this.touchedAt = performance.now();
    this.watched = !document.hidden;
    this.timer = setInterval(() => this.read(), TICK);
    document.addEventListener("visibilitychange", () => {
      this.read();
      this.watched = !document.hidden;
      this.touchedAt = performance.now();
    });
    for (const type of ["pointerdown", "pointermove", "keydown"]) {
      document.addEventListener(type, () => (this.touchedAt = performance.now()));
    }
    this.#makeHideable(button);
  }

  /** The time played so far, in milliseconds. */
  read() {
    const now = performance.now();
    const playing = this.timer && this.watched && now - this.touchedAt < IDLE_AFTER;
    if (playing) this.ms += Math.min(now - this.tickedAt, LONGEST_TICK);
    this.tickedAt = now;
    const shown = format(this.ms);
    if (this.time.textContent !== shown) {
      this.time.textContent = shown;
      this.saved.write(Math.round(this.ms));
    }
    return Math.round(this.ms);
  }

  /** Take the server's time if it is further on, as it is after play on another device. */
  catchUp(ms) {
    this.ms = Math.max(this.ms, ms);
    this.read();
  }

  stopAt(ms) {
    clearInterval(this.timer);
    this.timer = null;
    this.ms = ms;
    this.read();
  }

  #makeHideable(button) {
    const choice = stored("localStorage", "wordsearch:hide-time");
    const hide = (hidden) => {
      this.time.hidden = hidden;
      button.title = sentence(hidden ? "showTime" : "hideTime");
      button.querySelector("[data-action]").textContent = button.title;
    };
    hide(Boolean(choice.read()));
    button.addEventListener("click", () => {
      hide(!this.time.hidden);
      choice.write(this.time.hidden);
    });
  }
}
