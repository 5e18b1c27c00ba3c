// The total counting up, and the combo's window draining.

import { animate, prefersStillness } from "../motion.js";

let frame;

export function countUp(element, from, to, duration) {
  cancelAnimationFrame(frame);
  if (prefersStillness() || from === to) return;
  const start = performance.now();
  const step = () => {
    const part = Math.min((performance.now() - start) / duration, 1);
    element.textContent = Math.round(to - (to - from) * (1 - part) ** 3).toLocaleString("en");
    if (part < 1) frame = requestAnimationFrame(step);
  };
  step();
}

let comboTimer;

/** `left` of the combo's `whole` window remains, in milliseconds. */
export function showCombo(left, whole) {
  const stage = document.getElementById("wf-stage");
  const lapse = () => {
    stage.classList.remove("in-combo");
    document.getElementById("wf-multiplier").textContent = "×1";
  };
  clearTimeout(comboTimer);
  if (!(left > 0)) return lapse();
  stage.classList.add("in-combo");
  comboTimer = setTimeout(lapse, left);
  const frames = { scale: [`${left / whole} 1`, "0 1"] };
  animate(document.getElementById("wf-drain"), frames, { duration: left, fill: "forwards" });
}
