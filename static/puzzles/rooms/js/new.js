// Shows the options of the game that is chosen.

function showOptions() {
  const { options } = document.querySelector("input[name=game]:checked").dataset;
  for (const part of document.querySelectorAll("[data-part]")) part.hidden = part.dataset.part !== options;
}

document.addEventListener("change", showOptions);
addEventListener("pageshow", showOptions);
