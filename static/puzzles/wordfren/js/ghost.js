// A race: a recorded round's score, climbing beside the player's. The page has its times and totals only.

import { animate } from "../../../js/motion.js";
import { sentence, thousands } from "../../../js/say.js";

/** @param {import("./round.js").Round} round */
export function raceGhost({ stage, clock, part }) {
  const row = part(".wf-ghost");
  // A reload after the end must bring the result, not the invitation again.
  history.replaceState(null, "", stage.dataset.url);
  const pace = JSON.parse(row.dataset.pace);
  const { mostWords } = row.dataset; // Only a round with no clock has it.
  const [ownLane, ghostLane] = row.querySelectorAll("progress");
  const [ghostTotal, lead] = row.querySelectorAll("strong, .wf-lead");

  // It announces nothing, which would cut off the summary of the player's own move.
  function show() {
    const when = mostWords ? Number(mostWords) - Number(part(".wf-left span span").textContent) : clock.now;
    const theirs = pace.filter(([reached]) => reached <= when).at(-1)?.[1] ?? 0;
    const own = Number(part("[data-total]").dataset.total);
    if (theirs === ghostLane.value && own === ownLane.value) return;
    if (theirs > ghostLane.value) animate(ghostTotal, { scale: [1.35, 1] }, { duration: 300 });
    ownLane.max = ghostLane.max = Math.max(ghostLane.max, own);
    ownLane.value = own;
    ghostLane.value = theirs;
    ghostTotal.textContent = thousands(theirs);
    const side = ["behind", "level", "ahead"][Math.sign(own - theirs) + 1];
    lead.dataset.side = side;
    lead.textContent = sentence(side, { gap: thousands(Math.abs(own - theirs)) });
  }

  stage.addEventListener("wordfren:answered", show);
  stage.addEventListener("htmx:afterSwap", show);
  if (!mostWords) setInterval(show, 100);
  show();
}
