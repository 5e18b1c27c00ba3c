// Sound and vibration, for a player who has asked for either. Each game has its own tunes.

import { bindPreferences, canVibrate, prefers } from "./preferences.js";
import { strike, wake } from "./sound.js";

export function play(steps, options) {
  if (prefers("sound")) strike(steps, options);
}

export function buzz(pattern) {
  const allowed = canVibrate && navigator.userActivation?.hasBeenActive !== false;
  if (allowed && prefers("vibration")) navigator.vibrate(pattern);
}

export function offerFeedback(choices) {
  bindPreferences(choices, (name) => (name === "sound" ? play([5, 7, 8]) : buzz(40)));
  // Opening the audio device is slow, so it mustn't wait for the first move.
  if (prefers("sound") && navigator.userActivation?.hasBeenActive) wake();
}
