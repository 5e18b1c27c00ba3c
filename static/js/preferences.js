// On-or-off choices that this browser remembers for the whole site. Each is off until chosen.

const PREFIX = "preference:";
const chosen = new Map(); // Storage can be off or full, and a choice must still last the page.
const shown = new Set();

// Desktop browsers have the function but nothing to shake.
export const canVibrate = "vibrate" in navigator && matchMedia("(any-pointer: coarse)").matches;

export function prefers(name) {
  if (!chosen.has(name)) {
    try {
      chosen.set(name, localStorage.getItem(PREFIX + name) === "on");
    } catch {
      chosen.set(name, false);
    }
  }
  return chosen.get(name);
}

function setPreference(name, on) {
  chosen.set(name, on);
  try {
    localStorage.setItem(PREFIX + name, on ? "on" : "off");
  } catch {}
  show();
}

/** Ties each `<input type="checkbox" data-preference="NAME">` within `root` to its preference. */
export function bindPreferences(root, onChange = () => {}) {
  for (const box of root.querySelectorAll("[data-preference]")) {
    shown.add(box);
    box.addEventListener("change", () => {
      setPreference(box.dataset.preference, box.checked);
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
