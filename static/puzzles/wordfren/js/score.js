// The total counting up, and the combo's window draining.

import { animate, prefersStillness } from "../../../js/motion.js";
import { thousands } from "../../../js/say.js";

const COUNT_STEP = 50; // Each step lays the page out, and digits can't be read faster.
const counting = new WeakMap(); // each total's timer
const combos = new WeakMap(); // each stage's timer and draining bar

export function countUp(element, from, to, duration) {
  clearTimeout(counting.get(element));
  if (prefersStillness() || from === to) return;
  const start = performance.now();
  const step = () => {
    const part = Math.min((performance.now() - start) / duration, 1);
    element.textContent = thousands(Math.round(to - (to - from) * (1 - part) ** 3));
    if (part < 1) counting.set(element, setTimeout(step, COUNT_STEP));
  };
  step();
}

/** `left` of the combo's `whole` window remains, in milliseconds. While the clock waits, so does the window. */
export function showCombo(stage, left, whole, waits = false) {
  const lapse = () => {
    stage.classList.remove("in-combo");
    stage.querySelector(".wf-combo strong").textContent = "×1";
  };
  clearTimeout(combos.get(stage)?.timer);
  combos.get(stage)?.bar.cancel();
  if (!(left > 0)) return lapse();
  stage.classList.add("in-combo");
  if (waits) return;
  // The bar tells the time left, so with less motion it still drains, a second at a time.
  const easing = prefersStillness() ? `steps(${Math.round(whole / 1000)})` : "linear";
  const timing = { duration: whole, delay: left - whole, easing, fill: "forwards" };
  const bar = stage.querySelector(".wf-drain i").animate({ transform: ["scaleX(1)", "scaleX(0)"] }, timing);
  combos.set(stage, { bar, timer: setTimeout(lapse, left) });
}

export function pop(element) {
  if (element) animate(element, { transform: ["scale(1)", "scale(1.45)", "scale(1)"] }, { duration: 300, easing: "ease-out" });
}
