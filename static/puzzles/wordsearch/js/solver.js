// The solver's page: choosing a word shows its mark alone, and choosing it again shows them all.

const solution = document.getElementById("solution");
const board = solution.querySelector(".solution-board");
const markOf = (button) => document.getElementById(button.getAttribute("aria-controls"));
let chosen = null;

function choose(button) {
  for (const [each, on] of [[chosen, false], [button, true]]) {
    if (!each) continue;
    each.setAttribute("aria-pressed", on);
    markOf(each).classList.toggle("chosen", on);
    each.closest("li").classList.toggle("chosen", on);
  }
  chosen = button;
  board.classList.toggle("choosing", Boolean(button));
  if (!button) return;
  // A large grid scrolls inside its frame.
  const mark = markOf(button).firstElementChild.getBoundingClientRect();
  const frame = board.getBoundingClientRect();
  board.scrollBy(
    mark.left + mark.width / 2 - (frame.left + frame.width / 2),
    mark.top + mark.height / 2 - (frame.top + frame.height / 2),
  );
}

solution.addEventListener("click", ({ target }) => {
  const button = !target.closest("a") && target.closest("li")?.querySelector("button");
  if (button) choose(button === chosen ? null : button);
});

solution.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") choose(null);
});
