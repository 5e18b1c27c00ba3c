// WordFren's pages. A round arrives with the page, or as a fragment when Start is pressed.

import { raceGhost } from "./ghost.js";
import { teach } from "./lesson.js";
import { Round } from "./round.js";
import { countUp } from "./score.js";

let round;

function begin() {
  const stage = document.getElementById("wf-stage");
  if (!stage || round) return;
  round = new Round(stage);
  raceGhost(round);
  teach(round);
}

document.addEventListener("htmx:afterSwap", begin);
begin();

const points = document.querySelector("[data-count-up]");
if (points) countUp(points, 0, Number(points.dataset.countUp), 900);
