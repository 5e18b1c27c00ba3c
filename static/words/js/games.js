// Comforts for the vocabulary games, which also work without them.

const game = document.getElementById("quiz");

// The reply can come between the taps of a double tap, and the second would then answer a question unseen.
game.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("button, a")) event.preventDefault();
});

// What is typed fills the blank tiles.
game.addEventListener("input", () => {
  const typed = game.querySelector("input[name=guess]").value.trim();
  game.querySelectorAll("span[data-given]").forEach((tile, place) => {
    tile.textContent = tile.dataset.given || typed[place] || "";
  });
});
