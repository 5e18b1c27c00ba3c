// A round's sounds and vibration, for a player who has asked for either.

import { bindPreferences, canVibrate, prefers } from "../../../js/preferences.js";
import { strike, wake } from "../../../js/sound.js";
import { burstAt } from "./board/falls.js";

function play(steps, options) {
  if (prefers("sound")) strike(steps, options);
}

function buzz(pattern) {
  const allowed = canVibrate && navigator.userActivation?.hasBeenActive !== false;
  if (allowed && prefers("vibration")) navigator.vibrate(pattern);
}

export function offerFeedback(stage) {
  bindPreferences(stage, (name) => (name === "sound" ? play([5, 7, 8]) : buzz(40)));
  // Opening the audio device is slow, so it mustn't wait for the first tile.
  if (prefers("sound") && navigator.userActivation?.hasBeenActive) wake();
}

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
