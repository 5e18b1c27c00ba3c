// A world's round: the way to the next star. The server draws the same thing on a reload.

import { sentence, thousands } from "../../../js/say.js";

document.addEventListener("wordfren:answered", ({ target: stage, detail: { clears } }) => {
  const goal = stage.querySelector(".ww-goal");
  if (!goal) return;
  for (const { word } of clears) stage.querySelector(`.ww-hunted [data-word="${word}"]`)?.classList.add("found");
  const total = Number(stage.querySelector(".wf-state").dataset.reached);
  const needed = goal.dataset.stars.split(" ").map(Number);
  const won = needed.filter((points) => total >= points).length;
  const step = Math.min(won, needed.length - 1);
  const [floor, ceiling] = [needed[step - 1] ?? 0, needed[step]];
  Object.assign(goal.querySelector("progress"), { max: ceiling - floor, value: total - floor });
  goal.querySelector(".ww-short").textContent =
    total < ceiling ? sentence("toNextStar", { points: thousands(ceiling - total) }) : sentence("allStars");

  const stars = goal.querySelector(".ww-stars");
  if (won === stars.querySelectorAll(".won").length) return;
  for (const [place, star] of [...stars.children].entries()) star.classList.toggle("won", place < won);
  const said = sentence("starsWon", { count: won });
  stars.setAttribute("aria-label", said);
  goal.querySelector("[aria-live]").textContent = said;
});
