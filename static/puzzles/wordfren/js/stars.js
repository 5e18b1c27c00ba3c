// A world's round: the way to the next star. The server draws the same thing on a reload.

document.addEventListener("wordfren:answered", ({ target: stage, detail: { total } }) => {
  const goal = stage.querySelector(".ww-goal");
  if (!goal) return;
  const needed = goal.dataset.stars.split(" ").map(Number);
  const won = needed.filter((points) => total >= points).length;
  const step = Math.min(won, needed.length - 1);
  const [floor, ceiling] = [needed[step - 1] ?? 0, needed[step]];
  Object.assign(goal.querySelector("progress"), { max: ceiling - floor, value: total - floor });
  goal.querySelector(".ww-short").textContent =
    total < ceiling ? `${(ceiling - total).toLocaleString("en")} to next star` : "All three stars!";

  const stars = goal.querySelector(".ww-stars");
  if (won === stars.querySelectorAll(".won").length) return;
  for (const [place, star] of [...stars.children].entries()) star.classList.toggle("won", place < won);
  stars.ariaLabel = goal.querySelector("[aria-live]").textContent = `${won} of 3 stars`;
});
