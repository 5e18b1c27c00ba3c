// A round begun from a result arrives as a fragment. Without this, a reload would bring back the
// old result while the new clock ran.

document.addEventListener("htmx:afterSwap", ({ target }) => {
  const stage = target.id === "main" && document.getElementById("wf-stage");
  if (stage) history.replaceState(null, "", stage.dataset.url);
});
