// A burst of paper, the bigger the better the tier.

import { animate, prefersStillness } from "../../js/motion.js";

const between = (least, most) => least + Math.random() * (most - least);

export function throwConfetti(box, pieces, delay) {
  if (prefersStillness()) return;
  for (let count = 0; count < pieces; count++) {
    const piece = box.appendChild(document.createElement("i"));
    piece.className = "confetti";
    piece.style.setProperty("--hue", between(0, 360));
    const x = between(-0.6, 0.6) * box.clientWidth;
    const peak = between(-240, -40);
    const spin = between(-900, 900);
    const flight = [
      { opacity: 1, translate: "0 0", rotate: "0deg", easing: "cubic-bezier(0.1, 0.8, 0.4, 1)" },
      { opacity: 1, translate: `${x * 0.8}px ${peak}px`, offset: 0.3, easing: "ease-in" },
      { opacity: 0, translate: `${x}px ${peak + 420}px`, rotate: `${spin}deg` },
    ];
    animate(piece, flight, { duration: between(1600, 2600), delay }).onfinish = () => piece.remove();
  }
}
