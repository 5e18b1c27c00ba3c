// Two ways to tell the player something. Both are read out by a screen reader.

let toastTimer;

/** Show a message for a few seconds, or until the next one if `stay` is set. */
export function toast(message, { stay = false } = {}) {
  const box = document.getElementById("toast");
  clearTimeout(toastTimer);
  if (box.textContent !== message) box.textContent = message;
  if (!stay) toastTimer = setTimeout(() => box.replaceChildren(), 2500 + 40 * message.length);
}

/** Speak a message without showing it. */
export function announce(message) {
  // A new element each time, so that the same words twice are spoken twice.
  const line = Object.assign(document.createElement("p"), { textContent: message });
  document.getElementById("announcer").replaceChildren(line);
}
