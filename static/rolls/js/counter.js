// A total that counts up. Scores outgrow a Number's 53 bits, so it is BigInt throughout.

import { animate, prefersStillness } from "../../js/motion.js";
import { thousands } from "../../js/say.js";

export class Counter {
  #shown = 0n;
  #frame;

  constructor(element) {
    this.element = element;
  }

  climb(total, milliseconds) {
    cancelAnimationFrame(this.#frame);
    if (prefersStillness()) return this.#show(total);
    const from = this.#shown;
    const start = performance.now();
    const tick = () => {
      const left = BigInt(Math.max(0, Math.round(start + milliseconds - performance.now())));
      this.#show(total - ((total - from) * left ** 2n) / BigInt(milliseconds) ** 2n);
      if (left) this.#frame = requestAnimationFrame(tick);
    };
    tick();
    animate(this.element, { scale: [1, 1.1, 1] }, { duration: 260, easing: "ease-out" });
  }

  #show(total) {
    this.#shown = total;
    this.element.textContent = thousands(total);
    this.element.style.setProperty("--characters", this.element.textContent.length);
  }
}
