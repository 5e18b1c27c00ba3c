// The grid's animations for a find, a miss and the last word.

import { animate, prefersStillness } from "../../../js/motion.js";
import { between, parseCell } from "./lines.js";

const HOP = [{}, { translate: "0 -22%", scale: 1.4, offset: 0.4 }, {}];
const HUES = 12;
const MOST_HOPS = 400; // More at once would stall a phone.
const MOST_LAPPED = 40; // words
/** When, after the last find, the words begin to light up in turn, and when the confetti follows. */
export const LAP = { start: 500, end: 1600 };

const cellsOf = (mark) => between(...mark.dataset.ends.split(" ").map(parseCell));

/** The word's letters hop in spelling order, in a burst of its colour, and fly to its place in the list. */
export function cheer(board, mark, entry) {
  const cells = cellsOf(mark);
  cells.forEach((cell, step) => {
    animate(board.letter(cell), HOP, { duration: 420, delay: step * 40, easing: "ease-out" });
  });
  const look = [...mark.classList].filter((name) => name !== "ws-mark").join(" ");
  confetti(board, cells.at(-1), 10, 2, look);
  if (entry && !prefersStillness()) fly(board, cells, entry, look);
}

function fly(board, cells, entry, look) {
  const goal = entry.getBoundingClientRect();
  const places = cells.map((cell) => board.at(cell).getBoundingClientRect());
  cells.forEach((cell, step) => {
    const { x, y, width, height } = places[step];
    const letter = document.createElement("span");
    Object.assign(letter, { className: `ws-flyer ${look}`, textContent: board.spell(cell, cell), translate: false });
    letter.setAttribute("aria-hidden", "true");
    const from = `${x + width / 2}px ${y + height / 2}px`;
    const to = `${goal.x + (goal.width * (step + 1)) / (cells.length + 1)}px ${goal.y + goal.height / 2}px`;
    const flight = [
      { translate: from, opacity: 0 },
      { translate: from, opacity: 1, offset: 0.15, easing: "ease-in-out" },
      { translate: to, opacity: 1, scale: 0.6, offset: 0.9 },
      { translate: to, opacity: 0, scale: 0.4 },
    ];
    board.grid.closest("form").append(letter);
    letter.animate(flight, { duration: 560, delay: 120 + step * 30 }).onfinish = () => letter.remove();
  });
}

export function refuse(board, start, end) {
  const line = board.drawLine("ws-refused", start, end);
  setTimeout(() => line.remove(), 700);
  for (const cell of between(start, end)) {
    animate(board.letter(cell), { translate: ["0", "-14%", "14%", "-8%", "0"] }, 320);
  }
}

/** The spare letters fall away, each word lights up in the order it was found, and confetti follows. */
export function celebrate(board, marks) {
  if (prefersStillness()) return;
  const spare = board.playable.filter((cell) => !board.at(cell).classList.contains("found"));
  const gone = { opacity: 0, scale: 0.3, translate: "0 60%" };
  for (const [row, column] of spare.length > MOST_HOPS ? [] : spare) {
    const fall = [{}, { ...gone, offset: 0.15 }, { ...gone, offset: 0.85 }, {}];
    board.letter([row, column]).animate(fall, { duration: LAP.end + 600, delay: (row + column) * 12 });
  }
  const lapped = [...marks].slice(-MOST_LAPPED);
  lapped.forEach((mark, turn) => {
    const timing = { duration: 380, delay: LAP.start + (turn * (LAP.end - LAP.start)) / lapped.length };
    mark.firstElementChild.animate([{}, { scale: "1 1.35", fillOpacity: 1, offset: 0.4 }, {}], timing);
    for (const cell of cellsOf(mark)) board.letter(cell).animate(HOP, timing);
  });
  const middle = (board.size - 1) / 2;
  setTimeout(() => confetti(board, [middle, middle], 70, board.size * 0.6), LAP.end);
}

/** Throw `count` scraps from a point, as far as `reach` cells. With no `look` they are of every hue. */
function confetti(board, point, count, reach, look = "") {
  const [y, x] = point;
  if (prefersStillness()) return;
  for (let scrap = 0; scrap < count; scrap++) {
    const piece = board.drawLine(`ws-scrap ${look || `ws-${scrap % HUES}`}`, [y, x], [y, x + 0.1]);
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
