// Presses Start again if it gets no reply, and notes when one comes.
// The server starts the clock when Start reaches it, so the way back is on the player's time.

const FIRST_PATIENCE = 3000; // Later tries wait as long as their form says, for a link that is slow.
const PAUSE = 300;
const MOST_TRIES = 3; // Soon over, so that no round starts after the player has looked away.

let arrived = performance.getEntriesByType("navigation")[0]?.responseStart || performance.now();
let failures = 0;

/** When the server's latest word came, by performance.now(). Scripts may load long after it. */
export const arrivedAt = () => arrived;

const isStart = (element) => element.matches?.('form[hx-post][hx-target="#main"]');

document.addEventListener("htmx:beforeOnLoad", ({ target }) => {
  arrived = performance.now();
  if (isStart(target)) failures = 0;
});

document.addEventListener("htmx:configRequest", ({ target, detail }) => {
  if (isStart(target) && !failures) detail.timeout = FIRST_PATIENCE;
});

// A second Start takes up the round that the first began.
function pressAgain(event) {
  if (!isStart(event.target)) return;
  failures = (failures + 1) % MOST_TRIES;
  if (!failures) return; // site.js says that there is no connection.
  event.stopPropagation();
  const { target: form, detail } = event;
  const button = detail.requestConfig.triggeringEvent?.submitter;
  setTimeout(() => form.isConnected && form.requestSubmit(button), PAUSE);
}

for (const failure of ["htmx:sendError", "htmx:timeout"]) document.addEventListener(failure, pressAgain, true);
