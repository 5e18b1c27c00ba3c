// The total counting up, and the combo's window draining.

import { animate, prefersStillness } from "../../../js/motion.js";

// Made as the page loads: the first use of a locale is slow enough to hold up a finger.
const thousands = new Intl.NumberFormat("en");
const COUNT_STEP = 50; // Each step lays the page out, and digits can't be read faster.
let counting;

export function countUp(element, from, to, duration) {
  clearTimeout(counting);
  if (prefersStillness() || from === to) return;
  const start = performance.now();
  const step = () => {
    const part = Math.min((performance.now() - start) / duration, 1);
    element.textContent = thousands.format(Math.round(to - (to - from) * (1 - part) ** 3));
    if (part < 1) counting = setTimeout(step, COUNT_STEP);
  };
  step();
}

let comboTimer, draining;

/** `left` of the combo's `whole` window remains, in milliseconds. */
export function showCombo(left, whole) {
  const stage = document.getElementById("wf-stage");
  const lapse = () => {
    stage.classList.remove("in-combo");
    document.getElementById("wf-multiplier").textContent = "×1";
  };
  clearTimeout(comboTimer);
  draining?.cancel();
  if (!(left > 0)) return lapse();
  stage.classList.add("in-combo");
  comboTimer = setTimeout(lapse, left);
  // The bar tells the time left, so with less motion it still drains, a second at a time.
  const easing = prefersStillness() ? `steps(${Math.round(whole / 1000)})` : "linear";
  const timing = { duration: whole, delay: left - whole, easing, fill: "forwards" };
  draining = document.getElementById("wf-drain").animate({ transform: ["scaleX(1)", "scaleX(0)"] }, timing);
}

export function pop(element) {
  if (element) animate(element, { transform: ["scale(1)", "scale(1.45)", "scale(1)"] }, { duration: 300, easing: "ease-out" });
}
