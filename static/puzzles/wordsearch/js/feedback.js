// A puzzle's sounds and vibration, for a player who has asked for either.

import { buzz, offerFeedback, play } from "../../../js/feedback.js";

export { offerFeedback };

/** The line in hand is now this many letters long. */
export function traced(length) {
  play([length - 1], { volume: 0.14 });
  buzz(8);
}

/** A chord that rises with the share of the list that is found, from 0 to 1. */
export function found(share) {
  const root = 3 + Math.round(share * 9);
  play([root, root + 2, root + 3], { length: 600 });
  buzz(30);
}

export function missed() {
  play([-1, -3], { gap: 90 });
  buzz([20, 50, 20]);
}

export function hinted() {
  play([12, 10], { gap: 110, volume: 0.12 });
}

/** A run up the scale beside the grid's lap of honour, and a chord as it ends. */
export function solved({ start, end }) {
  const run = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
  play(run, { delay: start, gap: (end - start) / run.length, volume: 0.14 });
  play([5, 8, 10, 12, 15], { delay: end, gap: 25, length: 1400, volume: 0.16 });
  buzz([30, end - 30, 150]);
}
