// The settings page: each choice shows at once, and htmx saves it.

import { display } from "../../js/display.js";
import { bindPreferences } from "../../js/preferences.js";
import { strike } from "../../js/sound.js";

document.getElementById("display").addEventListener("change", ({ target }) => {
  document.getElementById("saved").textContent = "";
  if (target instanceof HTMLInputElement) display(target.name, target.value);
});

bindPreferences(document, (name, on) => {
  if (!on) return;
  if (name === "vibration") navigator.vibrate(40);
  else strike([5, 7, 8]);
});
