// The settings page: each choice shows at once, and htmx saves it.

import { display } from "../../js/display.js";
import { bindPreferences, canVibrate } from "../../js/preferences.js";
import { strike } from "../../js/sound.js";

const form = document.getElementById("display");

form.addEventListener("change", ({ target }) => {
  document.getElementById("saved").textContent = "";
  display(target.name, target.value);
});

document.querySelector("[data-preference=vibration]").closest("label").hidden = !canVibrate;

bindPreferences(document, (name, on) => {
  if (!on) return;
  if (name === "vibration") navigator.vibrate(40);
  else [5, 7, 8].forEach((step, index) => strike(step, { delay: index * 60 }));
});
