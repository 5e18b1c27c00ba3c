// The roll page: plays each reveal that htmx brings in.

import { keepFetching } from "./fragments.js";
import { Reveal } from "./reveal.js";

document.addEventListener("htmx:load", ({ target }) => {
  if (!target.matches("[data-reveal]")) return;
  keepFetching(target);
  new Reveal(target).play();
});
