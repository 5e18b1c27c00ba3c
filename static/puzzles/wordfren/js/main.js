// Starts each round on a WordFren page. One arrives with the page, or as a fragment when Start is pressed.

import { Round } from "./round.js";
import { countUp } from "./score.js";

// A reply that names the tiles which are gone holds only those that fell or are new.
function change(board, { dataset, children }) {
  const tile = (id) => board.querySelector(`#${id}`);
  for (const id of dataset.gone.match(/\w+/g) ?? []) tile(id)?.remove();
  for (const fresh of [...children]) {
    const old = tile(fresh.id) ?? board.appendChild(fresh);
    for (const name of ["data-row", "aria-label"]) old.setAttribute(name, fresh.getAttribute(name));
  }
}

Idiomorph.defaults.callbacks.beforeNodeMorphed = (old, fresh) => {
  if (fresh.dataset?.gone === undefined) return !(old.nodeName === "BUTTON" && old.isEqualNode(fresh));
  change(old, fresh);
  return false;
};

const begun = new WeakSet();

function begin() {
  for (const stage of document.querySelectorAll(".wf-stage")) {
    if (begun.has(stage)) continue;
    begun.add(stage);
    document.body.classList.add("wf-playing");
    const round = new Round(stage);
    // Fetched only when wanted, to keep a first visit light. The invitation and the lesson's page fetch them ahead.
    if (round.part(".wf-ghost")) import("./ghost.js").then(({ raceGhost }) => raceGhost(round));
    if (round.part(".wf-coach")) import("./lesson.js").then(({ teach }) => teach(round));
  }
}

document.addEventListener("htmx:afterSwap", begin);
begin();

const points = document.querySelector("[data-count-up]");
if (points) countUp(points, 0, Number(points.dataset.countUp), 900);
