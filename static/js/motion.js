// Animation from scripts, which honours the player's wish for less motion.

export function prefersStillness() {
  const { motion } = document.documentElement.dataset;
  return motion === "reduced" || (motion !== "full" && matchMedia("(prefers-reduced-motion: reduce)").matches);
}

/** `element.animate`, unless the player has asked for less motion. */
export function animate(element, keyframes, options) {
  return prefersStillness() ? null : element.animate(keyframes, options);
}
