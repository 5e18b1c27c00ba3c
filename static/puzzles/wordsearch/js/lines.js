// Straight lines on a grid. A cell is [row, column].

export const parseCell = (text) => text.split(",").map(Number);
export const same = (one, other) => one[0] === other[0] && one[1] === other[1];

export function inLine(start, end) {
  const [down, across] = [end[0] - start[0], end[1] - start[1]];
  return !down || !across || Math.abs(down) === Math.abs(across);
}

/** The cells from one end of a straight line to the other. */
export function between(start, end) {
  const [down, across] = [end[0] - start[0], end[1] - start[1]];
  const length = Math.max(Math.abs(down), Math.abs(across)) + 1;
  return Array.from({ length }, (_, step) => [start[0] + Math.sign(down) * step, start[1] + Math.sign(across) * step]);
}

/** Where a drag from `start` ends: on the nearest of the eight lines, and never off the grid. */
export function snap(start, point, size) {
  const [y, x] = [point[0] - start[0], point[1] - start[1]];
  const angle = Math.round(Math.atan2(y, x) / (Math.PI / 4)) * (Math.PI / 4);
  const [down, across] = [Math.round(Math.sin(angle)), Math.round(Math.cos(angle))];
  const room = (at, step) => (step ? (step > 0 ? size - 1 - at : at) : size);
  const reach = Math.round((y * down + x * across) / (down ** 2 + across ** 2));
  const steps = Math.min(reach, room(start[0], down), room(start[1], across));
  return [start[0] + down * steps, start[1] + across * steps];
}
