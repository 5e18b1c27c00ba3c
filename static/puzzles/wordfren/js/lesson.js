// The lesson's coach: shows one step at a time, and numbers the tiles of its word.

import { announce } from "../../../js/say.js";
import { pathsOf } from "./cells.js";

export function teach({ stage, board }) {
  const steps = [...document.querySelectorAll("#wf-coach li")];
  if (!steps.length) return;
  const lettersOf = () => board.tiles.map((tile) => tile.textContent);
  const isPlayed = (word) => [...stage.querySelectorAll(".wf-found li")].some((li) => li.textContent === word);

  /** The planted path if its tiles are still joined, or else any. A learner may stray. */
  function pathFor({ word, tiles }) {
    const paths = isPlayed(word) ? [] : pathsOf(word, lettersOf());
    return paths.find((path) => path.map((cell) => board.tiles[cell].id).join(" ") === tiles) ?? paths[0];
  }

  /** Gives the step's words if it is a new one. The last step has no word, and always fits. */
  function show(cascaded = false) {
    const step = steps.find(({ dataset }) => !dataset.word || pathFor(dataset));
    const path = step.dataset.word ? pathFor(step.dataset) : [];
    board.tiles.forEach((tile, cell) => {
      if (path.includes(cell)) tile.dataset.step = path.indexOf(cell) + 1;
      else delete tile.dataset.step;
    });
    if (!step.hidden) return "";
    steps.forEach((each) => (each.hidden = each !== step));
    step.querySelector("[data-after-cascade]")?.toggleAttribute("hidden", !cascaded);
    return step.innerText;
  }

  stage.addEventListener("wordfren:answered", ({ detail }) => {
    const next = show(detail.clears.length > 1);
    // One announcement, or the step would cut the move's summary off.
    if (next) announce(`${document.getElementById("wf-state").dataset.spoken} ${next}`);
  });
  announce(show());
}
