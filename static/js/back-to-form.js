// Lets Back return to a page that answered a POST and may not be stored. A browser would show an
// error there, but asks for the page afresh once its entry in the history has been replaced.

addEventListener("submit", () => history.replaceState(history.state, "", location.href));
