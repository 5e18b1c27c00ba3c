// On-or-off choices that this browser remembers for the whole site. Each is off until chosen.

import { stored } from "./storage.js";

const PREFIX = "preference:";
const ON_OR_OFF = { parse: (text) => text === "on", stringify: (on) => (on ? "on" : "off") };
const saved = (name) => stored("localStorage", PREFIX + name, ON_OR_OFF);
const chosen = new Map(); // Storage can be off or full, and a choice must still last the page.
const shown = new Set();

// Desktop browsers have the function but nothing to shake.
export const canVibrate = "vibrate" in navigator && matchMedia("(any-pointer: coarse)").matches;

export function prefers(name) {
  if (!chosen.has(name)) chosen.set(name, saved(name).read());
  return Boolean(chosen.get(name));
}

/** Ties each `<input type="checkbox" data-preference="NAME">` within `root` to its preference. */
export function bindPreferences(root, onChange) {
  root.querySelector("[data-preference=vibration]").closest("label").hidden = !canVibrate;
  for (const box of root.querySelectorAll("[data-preference]")) {
    shown.add(box);
    box.addEventListener("change", () => {
      chosen.set(box.dataset.preference, box.checked);
      saved(box.dataset.preference).write(box.checked);
      show();
      onChange(box.dataset.preference, box.checked);
    });
  }
  show();
}

function show() {
  for (const box of shown) box.checked = prefers(box.dataset.preference);
}

// Another tab has chosen.
addEventListener("storage", ({ key }) => {
  if (key !== null && !key.startsWith(PREFIX)) return;
  chosen.clear();
  show();
});
