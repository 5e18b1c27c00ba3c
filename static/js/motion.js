// Motion that scripts drive.

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** `element.animate`, unless the player has asked for less motion. */
export function animate(element, keyframes, options) {
  return prefersStillness() ? null : element.animate(keyframes, options);
}
