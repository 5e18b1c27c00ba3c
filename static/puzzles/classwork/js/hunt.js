// Ticks off a work's words as they are cleared from the board.

document.addEventListener("wordfren:answered", ({ target: stage, detail: { clears } }) => {
  for (const { word } of clears) stage.querySelector(`.cw-hunted [data-word="${word}"]`)?.classList.add("found");
});
