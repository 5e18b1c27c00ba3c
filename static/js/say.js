// Toasts, announcements and translated sentences: what scripts tell the player. A screen reader reads them all.

const box = document.getElementById("toast");
const announcer = document.getElementById("announcer");
let toastTimer;

// An open dialog covers the page and hides it from screen readers, so the toast moves into it.
function keepInFront() {
  const front = document.querySelector("dialog[open]") ?? document.body;
  if (box.parentElement !== front) front.append(box);
}
document.addEventListener("close", keepInFront, true);

/** Show a message for a few seconds, or until the next one if `stay` is set. */
export function toast(message, { stay = false } = {}) {
  keepInFront();
  clearTimeout(toastTimer);
  if (box.textContent !== message) box.textContent = message;
  if (!stay) toastTimer = setTimeout(() => box.replaceChildren(), 2500 + 40 * message.length);
}

const sentences = Object.assign({}, ...[...document.querySelectorAll("[data-sentences]")].map((one) => one.dataset));

/** A sentence in the page's language, with each {name} filled in from `values`. */
export const sentence = (name, values = {}) => sentences[name].replace(/\{(\w+)\}/g, (_, key) => values[key]);

/** A whole number as the server's `thousands` writes it. */
export const thousands = (number) =>
  String(number).replace(/\B(?=(\d{3})+$)/g, document.documentElement.lang === "es" ? "\u00a0" : ",");

/** Speak a message without showing it. */
export function announce(message) {
  // A new element each time, so that the same words twice are spoken twice.
  announcer.replaceChildren(Object.assign(document.createElement("p"), { textContent: message }));
}

export const hasAnnounced = () => Boolean(announcer.textContent);
