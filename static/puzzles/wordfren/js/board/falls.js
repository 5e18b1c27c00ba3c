// Plays a move out: each word bursts and the tiles fall, beat by beat.
// The tiles are already where they end up, so play can go on at any moment.

import { animate, prefersStillness } from "../../../../js/motion.js";
import { sentence, thousands } from "../../../../js/say.js";
import { columnOf, rowOf, SIZE } from "./cells.js";

const TILE = 0.88; // of the distance between rows, as in the stylesheet
const FALL = 240;
const HOLD = 260; // how long a cascade shows before it bursts
// Each new animation costs style work, and a big cascade's ninety at once would hold up a finger.
const BEGUN_A_FRAME = 8;
export const burstAt = (beat) => beat * (FALL + HOLD);

/** Where a tile was before these cells cleared. A refill was above the board. */
function rowBefore(row, column, cleared) {
  const gone = cleared.filter((cell) => columnOf(cell) === column).map(rowOf);
  const kept = [...Array(SIZE).keys()].filter((each) => !gone.includes(each));
  return row < gone.length ? row - gone.length : kept[row - gone.length];
}

/** Put a tile back where it was before these clears. If it moves, gives when it first does, and how to begin its fall. */
function lift(element, cell, clears) {
  const rows = [rowOf(cell)];
  for (const { cells } of [...clears].reverse()) rows.unshift(rowBefore(rows[0], columnOf(cell), cells));
  if (rows[0] === rowOf(cell)) return [];
  const duration = burstAt(clears.length - 1) + FALL;
  const raised = (row) => `translateY(${(100 * (row - rowOf(cell))) / TILE}%)`;
  const at = (row, time) => ({ transform: raised(row), offset: time / duration, easing: "cubic-bezier(0.5, 0, 0.7, 1.25)" });
  function begin() {
    element.style.transform = "";
    const frames = clears.flatMap((_, beat) => [at(rows[beat], burstAt(beat)), at(rows[beat + 1], burstAt(beat) + FALL)]);
    return element.animate(frames, duration);
  }
  element.style.transform = raised(rows[0]);
  return [{ due: burstAt(rows.findIndex((row) => row !== rows[0]) - 1), begin }];
}

/** Begin animations a few a frame, the soonest due first, all timed from now. Gives a function that stops them. */
function stagger(waiting) {
  const [start, playing] = [performance.now(), []];
  let frame;
  function beginSome() {
    for (const { begin } of waiting.splice(0, BEGUN_A_FRAME)) {
      playing.push(Object.assign(begin(), { currentTime: performance.now() - start }));
    }
    if (waiting.length) frame = requestAnimationFrame(beginSome);
  }
  waiting.sort((one, other) => one.due - other.due);
  playing.push(...waiting.splice(0, 1).map(({ begin }) => begin()));
  // The next frame already has the reply to draw.
  frame = requestAnimationFrame(() => (frame = requestAnimationFrame(beginSome)));
  return () => {
    cancelAnimationFrame(frame);
    for (const animation of playing.splice(0)) animation.finish();
  };
}

function addAt(overlay, cell, className, text) {
  const element = Object.assign(document.createElement("span"), { className, textContent: text });
  Object.assign(element.dataset, { row: rowOf(cell), column: columnOf(cell) });
  return overlay.appendChild(element);
}

function thenRemove(element, frames, timing) {
  const animation = element.animate(frames, { fill: "both", ...timing });
  animation.onfinish = () => element.remove();
  return animation;
}

// Floats are never cut short, so a cascade is still told in turn to a player who has moved on.
// They show above the board, where they hide no tile.
function float(floats, text, delay, kind = "") {
  const label = Object.assign(document.createElement("span"), { className: `wf-float ${kind}`, textContent: text });
  const frames = { opacity: [0, 1, 1, 1, 0], transform: ["translateY(60%) scale(.5)", "scale(1.1)", "translateY(-20%)"] };
  thenRemove(floats.appendChild(label), frames, { delay, duration: 900, easing: "ease-out" });
}

/** `clears` is the move's [{word, points, cells}], the player's word first. Gives a function that ends the falls at once. */
export function playOut({ tiles, overlay, floats }, clears, bonus, falling = true) {
  if (prefersStillness()) return () => {};
  clears.forEach(({ word, points }, beat) => {
    if (beat) float(floats, `${word.toUpperCase()} +${thousands(points)}`, burstAt(beat), "named");
    else float(floats, `+${thousands(points)}`, 0);
  });
  if (bonus) float(floats, sentence("swept", { bonus }), burstAt(clears.length), "named");
  if (!falling) return () => {};
  const moves = tiles.flatMap((tile, cell) => lift(tile, cell, clears));
  const lifted = tiles.filter(({ style }) => style.transform);
  const ghosts = []; // the cleared tiles, which the board no longer has
  clears.forEach(({ word, cells }, beat) => {
    const delay = burstAt(beat);
    cells.forEach((cell, index) => {
      const ghost = addAt(overlay, cell, beat ? "tile" : "tile lit", word[index]);
      const burst = () => thenRemove(ghost, { scale: [1, 1.25, 0], opacity: [1, 1, 0] }, { delay, duration: 200 });
      ghosts.push(ghost);
      moves.push(...lift(ghost, cell, clears.slice(0, beat)));
      moves.splice(1, 0, { due: delay, begin: burst });
      if (beat) setTimeout(() => ghost.classList.add("cascade"), delay - HOLD);
    });
  });
  const stop = stagger(moves);
  return () => {
    stop();
    for (const ghost of ghosts.splice(0)) ghost.remove();
    for (const tile of lifted.splice(0)) tile.style.transform = "";
  };
}

export function shake(elements) {
  const frames = { transform: [0, -4, 4, -3, 2, 0].map((x) => `translateX(${x}px)`) };
  for (const element of elements) animate(element, frames, 300);
}
