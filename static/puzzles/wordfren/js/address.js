// Gives the page the address of a round begun from a result, which arrives as a fragment.
// Without this, a reload would bring back the old result while the new clock ran.

document.addEventListener("htmx:afterSwap", ({ target }) => {
  const stage = target.id === "main" && target.querySelector(".wf-stage");
  if (stage) history.replaceState(null, "", stage.dataset.url);
});
