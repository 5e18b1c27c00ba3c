// The settings page: each choice shows and is kept at once, even offline.
// htmx posts it too, since Safari keeps a script's cookie for only a week.

import { choose } from "../../js/display.js";
import { bindPreferences } from "../../js/preferences.js";
import { strike } from "../../js/sound.js";

document.getElementById("display").addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement) choose(target.name, target.value);
  const status = document.getElementById("saved");
  status.textContent = status.dataset.saved;
});

bindPreferences(document, (name, on) => {
  if (!on) return;
  if (name === "vibration") navigator.vibrate(40);
  else strike([5, 7, 8]);
});
