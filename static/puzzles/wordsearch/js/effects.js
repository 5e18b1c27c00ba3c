// The grid's animations for a find, a miss and the last word.

import { animate, prefersStillness } from "../../../js/motion.js";
import { between } from "./lines.js";

const HOP = [{}, { translate: "0 -22%", scale: 1.4, offset: 0.4 }, {}];
const HUES = 12;
const MOST_HOPS = 400; // More at once would stall a phone.

export function cheer(board, start, end) {
  between(start, end).forEach((cell, step) => {
    animate(board.letter(cell), HOP, { duration: 420, delay: step * 40, easing: "ease-out" });
  });
  confetti(board, end, 10, 2);
}

export function refuse(board, start, end) {
  const line = board.drawLine("ws-refused", start, end);
  setTimeout(() => line.remove(), 700);
  for (const cell of between(start, end)) {
    animate(board.letter(cell), { translate: ["0", "-14%", "14%", "-8%", "0"] }, 320);
  }
}

export function celebrate(board) {
  for (const [row, column] of board.playable.length > MOST_HOPS ? [] : board.playable) {
    animate(board.letter([row, column]), HOP, { duration: 500, delay: (row + column) * 30 });
  }
  const middle = (board.size - 1) / 2;
  confetti(board, [middle, middle], 70, board.size * 0.6);
}

/** Throw `count` scraps from a point, as far as `reach` cells. */
function confetti(board, [y, x], count, reach) {
  if (prefersStillness()) return;
  for (let scrap = 0; scrap < count; scrap++) {
    const piece = board.drawLine(`ws-scrap ws-${scrap % HUES}`, [y, x], [y, x + 0.1]);
    const [angle, far] = [Math.random() * 2 * Math.PI, reach * (0.35 + 0.65 * Math.random())];
    const [across, down] = [Math.cos(angle) * far, Math.sin(angle) * far];
    const flight = [
      { easing: "ease-out" },
      { translate: `${across}px ${down}px`, opacity: 1, offset: 0.55, easing: "ease-in" },
      { translate: `${across * 1.1}px ${down + reach / 4}px`, rotate: "1.5turn", opacity: 0 },
    ];
    piece.animate(flight, 500 + reach * 130).onfinish = () => piece.remove();
  }
}
