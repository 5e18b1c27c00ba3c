// RWGdle's pages: plays each reveal that htmx brings in, and keeps a filter in the address.

import { keepFetching } from "./fragments.js";
import { Reveal } from "./reveal.js";

document.addEventListener("htmx:load", ({ target }) => {
  if (!target.matches("[data-reveal]")) return;
  keepFetching(target);
  new Reveal(target).play();
});

document.addEventListener("htmx:beforeSwap", ({ detail: { requestConfig, shouldSwap } }) => {
  if (shouldSwap && requestConfig.elt.matches("[data-filter]")) history.replaceState(null, "", requestConfig.path);
});
