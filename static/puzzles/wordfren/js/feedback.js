// A round's sounds and vibration, for a player who has asked for either.

import { buzz, offerFeedback, play } from "../../../js/feedback.js";
import { burstAt } from "./board/falls.js";

export { offerFeedback };

/** The trace is now this many tiles long, at this combo level. */
export function traced(length, level) {
  play([length - 1 + level], { volume: 0.14 });
  buzz(8);
}

/** A chord for each clear as it bursts, a step higher for each combo level or cascade. */
export function cleared(clears, bonus) {
  clears.forEach(({ level }, beat) => {
    const root = 4 + Math.max(Number(level), beat + 1);
    play([root, root + 2, root + 3], { delay: burstAt(beat), length: 600 });
  });
  if (bonus) play([5, 7, 8, 10, 12, 13, 15], { delay: burstAt(clears.length), length: 900 });
  buzz(clears.flatMap(() => [30, burstAt(1) - 30]).slice(0, -1));
}

export function refused() {
  play([-1, -3], { gap: 90 });
  buzz([20, 50, 20]);
}

export function ended() {
  play([10, 8, 7, 5], { gap: 130, length: 900 });
  buzz(150);
}
