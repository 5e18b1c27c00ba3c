// The lesson's coach: shows one step at a time, and numbers the tiles of its word.

import { announce } from "../../../js/say.js";
import { pathsOf } from "./board/cells.js";

/** @param {import("./round.js").Round} round */
export function teach({ stage, board, drawing, part }) {
  const steps = [...stage.querySelectorAll(".wf-coach li")];
  const isPlayed = (word) => [...stage.querySelectorAll(".wf-found li")].some((li) => li.textContent === word);

  /** The planted path if its tiles are still joined, or else any. A learner may stray. */
  function pathFor({ word = "", tiles = "" }) {
    const paths = isPlayed(word) ? [] : pathsOf(word, board.tiles.map(({ letter }) => letter));
    return paths.find((path) => path.map((cell) => board.tiles[cell].id).join(" ") === tiles) ?? paths[0];
  }

  /** Gives the step's words if it is a new one. The last step has no word, and always fits. */
  function show(cascaded = false) {
    const step = steps.find(({ dataset }) => !dataset.word || pathFor(dataset));
    const path = step.dataset.word ? pathFor(step.dataset) : [];
    drawing.tiles.forEach((tile, cell) => {
      if (path.includes(cell)) tile.dataset.step = String(path.indexOf(cell) + 1);
      else delete tile.dataset.step;
    });
    if (!step.hidden) return "";
    for (const each of steps) each.hidden = each !== step;
    step.querySelector("[data-after-cascade]")?.toggleAttribute("hidden", !cascaded);
    // biome-ignore lint/performance/useDomNodeTextContent: what is hidden must not be spoken.
    return step.innerText;
  }

  stage.addEventListener("wordfren:answered", ({ detail }) => {
    const next = show(detail.clears.length > 1);
    // One announcement, or the step would cut the move's summary off.
    if (next) announce(`${part(".wf-state").dataset.spoken} ${next}`);
  });
  announce(show());
}
