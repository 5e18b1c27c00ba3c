// A board's pointer input: dragging and tapping, by finger, pen or mouse.

import { cellAt, clamp, SIZE } from "./cells.js";

// In tiles. A diagonal passes 0.71 from the centres beside it, so this leaves it room to wander.
const DRAG_RADIUS = 0.42;
const STEP = 0.1;

/** @param {import("./drawing.js").Drawing} drawing */
export function listenToPointer({ board, grid }, { submit, touched }) {
  let press = null;

  // The board is measured once a press: measuring after a change makes the browser lay it out.
  function pointOf({ clientX, clientY }, box = press.box) {
    return [((clientX - box.left) / box.width) * SIZE, ((clientY - box.top) / box.height) * SIZE];
  }

  const cellUnder = (/** @type {number[]} */ [x, y]) => cellAt(clamp(Math.floor(y)), clamp(Math.floor(x)));

  function enter([x, y]) {
    const cell = cellUnder([x, y]);
    const distance = Math.hypot(x - clamp(Math.floor(x)) - 0.5, y - clamp(Math.floor(y)) - 0.5);
    // Only a cell newly entered counts: another tile may have fallen under a resting finger.
    if (distance > DRAG_RADIUS || cell === press.last) return;
    press.last = cell;
    // A drag starts a word of its own, unless it carries on from the last tile tapped.
    if (!press.dragged && press.before.at(-1) !== press.cell) board.select([press.cell]);
    press.dragged = true;
    if (cell === board.path.at(-2)) board.select(board.path.slice(0, -1));
    else if (board.canExtend(cell)) board.select([...board.path, cell]);
  }

  // A fast finger is reported at few points, so walk the line between them.
  function follow(event) {
    const [[fromX, fromY], [x, y]] = [press.point, pointOf(event)];
    const steps = Math.ceil(Math.hypot(x - fromX, y - fromY) / STEP);
    for (let step = 1; step <= steps; step++) {
      enter([fromX + ((x - fromX) * step) / steps, fromY + ((y - fromY) * step) / steps]);
    }
    press.point = [x, y];
  }

  const whilePressed = (type, handle) =>
    grid.addEventListener(type, (event) => {
      if (board.stale) press = null;
      if (press?.id === event.pointerId && !board.closed) handle(event);
    });

  grid.addEventListener("pointerdown", (event) => {
    const box = grid.getBoundingClientRect();
    const point = pointOf(event, box);
    const cell = cellUnder(point);
    if (!event.isPrimary || event.button !== 0 || !board.isLive(cell)) return;
    touched();
    grid.setPointerCapture(event.pointerId);
    press = { id: event.pointerId, cell, last: cell, point, box, before: board.path, dragged: false };
    board.point(cell);
    if (!board.path.includes(cell)) board.tap(cell, submit);
  });
  whilePressed("pointermove", (event) => {
    const samples = event.getCoalescedEvents?.() ?? [];
    (samples.length ? samples : [event]).forEach(follow);
  });
  whilePressed("pointerup", (event) => {
    follow(event);
    if (press.dragged) board.path.length > 1 ? submit() : board.select([]);
    else if (press.before.includes(press.cell)) board.tap(press.cell, submit);
    press = null;
  });
  whilePressed("pointercancel", () => {
    board.select([]);
    press = null;
  });
  grid.addEventListener("contextmenu", (event) => event.preventDefault());
}
