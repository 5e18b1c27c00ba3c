// Starts each round on a WordFren page. One arrives with the page, or as a fragment when Start is pressed.

import { Round } from "./round.js";
import { countUp } from "./score.js";

// Most tiles don't change in a move, and to compare one is far cheaper than to morph it.
Idiomorph.defaults.callbacks.beforeNodeMorphed = (old, fresh) => !(old.nodeName === "BUTTON" && old.isEqualNode(fresh));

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
