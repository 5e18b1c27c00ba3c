// A recorded round's score, climbing beside the player's. The page has its times and totals only.

import { animate } from "../../../js/motion.js";

const byId = (id) => document.getElementById(id);
const thousands = (number) => number.toLocaleString("en");

export function raceGhost(round) {
  const row = byId("wf-ghost");
  if (!row) return;
  // A reload after the end must bring the result, not the invitation again.
  history.replaceState(null, "", round.stage.dataset.url);
  const pace = JSON.parse(row.dataset.pace);
  const { mostWords } = row.dataset; // Only a round with no clock has it.
  const [ownLane, ghostLane] = [byId("wf-own-lane"), byId("wf-ghost-lane")];

  // It announces nothing, which would cut off the summary of the player's own move.
  function show() {
    const when = mostWords ? mostWords - byId("wf-left").textContent : round.clock.now;
    const theirs = pace.findLast(([reached]) => reached <= when)?.[1] ?? 0;
    const own = Number(byId("wf-total").dataset.total);
    if (theirs === ghostLane.value && own === ownLane.value) return;
    if (theirs > ghostLane.value) animate(byId("wf-ghost-total"), { scale: [1.35, 1] }, { duration: 300 });
    ownLane.max = ghostLane.max = Math.max(ghostLane.max, own);
    ownLane.value = own;
    ghostLane.value = theirs;
    byId("wf-ghost-total").textContent = thousands(theirs);
    const side = ["behind", "level", "ahead"][Math.sign(own - theirs) + 1];
    byId("wf-lead").dataset.side = side;
    byId("wf-lead").textContent = own === theirs ? side : `${thousands(Math.abs(own - theirs))} ${side}`;
  }

  round.stage.addEventListener("wordfren:answered", show);
  round.stage.addEventListener("htmx:afterSwap", show);
  if (!mostWords) setInterval(show, 100);
}
