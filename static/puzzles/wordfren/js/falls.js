// Plays a move out: each word bursts and the tiles fall, beat by beat.
// The tiles are already where they end up, so play can go on at any moment.

import { animate, prefersStillness } from "../../../js/motion.js";
import { columnOf, rowOf, SIZE } from "./cells.js";

const TILE = 0.88; // of the distance between rows, as in the stylesheet
const FALL = 240;
const HOLD = 260; // how long a cascade shows before it bursts
export const burstAt = (beat) => beat * (FALL + HOLD);
let playing = [];

/** Where a tile was before these cells cleared. A refill was above the board. */
function rowBefore(row, column, cleared) {
  const gone = cleared.filter((cell) => columnOf(cell) === column).map(rowOf);
  const kept = [...Array(SIZE).keys()].filter((each) => !gone.includes(each));
  return row < gone.length ? row - gone.length : kept[row - gone.length];
}

/** Bring a tile down to its cell, through the falls that follow these clears. */
function drop(element, cell, clears) {
  const rows = [rowOf(cell)];
  for (const { cells } of [...clears].reverse()) rows.unshift(rowBefore(rows[0], columnOf(cell), cells));
  if (rows[0] === rowOf(cell)) return;
  const duration = burstAt(clears.length - 1) + FALL;
  const at = (row, time) => ({
    transform: `translateY(${(100 * (row - rowOf(cell))) / TILE}%)`,
    offset: time / duration,
    easing: "cubic-bezier(0.5, 0, 0.7, 1.25)",
  });
  const frames = clears.flatMap((_, beat) => [
    at(rows[beat], burstAt(beat)),
    at(rows[beat + 1], burstAt(beat) + FALL),
  ]);
  playing.push(element.animate(frames, duration));
}

function addAt(cell, className, text) {
  const element = Object.assign(document.createElement("span"), { className, textContent: text });
  Object.assign(element.dataset, { row: rowOf(cell), column: columnOf(cell) });
  document.getElementById("wf-overlay").append(element);
  return element;
}

function thenRemove(element, frames, timing) {
  const animation = element.animate(frames, { fill: "both", ...timing });
  animation.onfinish = () => element.remove();
  return animation;
}

// Floats outlive finishFalls, so a cascade is still told in turn to a player who has moved on.
function float(cell, text, delay, kind = "") {
  const frames = { opacity: [0, 1, 1, 1, 0], transform: ["scale(.5)", "translateY(-100%) scale(1.1)", "translateY(-130%)"] };
  thenRemove(addAt(cell, `wf-float ${kind}`, text), frames, { delay, duration: 900, easing: "ease-out" });
}

/** `clears` is the move's [{word, points, cells}], the player's word first. */
export function playOut(board, clears, bonus) {
  finishFalls();
  if (prefersStillness()) return;
  board.tiles.forEach((tile, cell) => drop(tile, cell, clears));
  clears.forEach(({ word, points, cells }, beat) => {
    const delay = burstAt(beat);
    cells.forEach((cell, index) => {
      const ghost = addAt(cell, beat ? "tile cascade" : "tile lit", word[index]);
      drop(ghost, cell, clears.slice(0, beat));
      if (beat) {
        const plain = { background: "var(--tile-plain)", color: "var(--ink)" };
        playing.push(ghost.animate([plain, plain], delay - HOLD));
      }
      playing.push(thenRemove(ghost, { scale: [1, 1.25, 0], opacity: [1, 1, 0] }, { delay, duration: 200 }));
    });
    const middle = cells[cells.length >> 1];
    if (beat) float(middle, `${word.toUpperCase()} +${points}`, delay, "named");
    else float(middle, `+${points}`, delay);
  });
  if (bonus) float(35, `Clear! +${bonus}`, burstAt(clears.length), "named");
}

export function finishFalls() {
  playing.forEach((animation) => animation.finish());
  playing = [];
}

export function shake(elements) {
  const frames = { transform: [0, -4, 4, -3, 2, 0].map((x) => `translateX(${x}px)`) };
  elements.forEach((element) => animate(element, frames, 300));
}
