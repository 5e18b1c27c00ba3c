// Presses Start again if it gets no reply or is held, and notes when one comes.
// The server starts the clock when Start reaches it, so the way back is on the player's time.

const FIRST_PATIENCE = 3000; // Later tries wait as long as their form says, for a link that is slow.
const PAUSE = 300;
const MOST_TRIES = 3; // Soon over, so that no round starts after the player has looked away.
const JITTER = 0.5; // Of Retry-After, so that a crowd that was held together doesn't return together.

let heldTimer;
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
  if (!isStart(target)) return;
  clearTimeout(heldTimer);
  if (!failures) detail.timeout = FIRST_PATIENCE;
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

// A busy site holds Start. The form says so, and presses it again, but only while the player is looking.
function waitForRoom(event) {
  const { target: form, detail } = event;
  if (!isStart(form)) return;
  const note = form.querySelector("[data-held]");
  const isHeld = detail.xhr.getResponseHeader("Busy");
  const text = isHeld ? `${detail.xhr.responseText} ${note.dataset.held}` : "";
  if (note.textContent !== text) note.textContent = text; // It is spoken once, and not at every try.
  if (!isHeld) return;
  const pause = 1000 * Number(detail.xhr.getResponseHeader("Retry-After")) * (1 + JITTER * Math.random());
  const press = () => {
    if (document.hidden) heldTimer = setTimeout(press, pause);
    else if (form.isConnected) form.requestSubmit();
  };
  heldTimer = setTimeout(press, pause);
}

document.addEventListener("htmx:afterRequest", waitForRoom);
addEventListener("pagehide", () => clearTimeout(heldTimer));

// The form's own note stands in for site.js's toast.
document.addEventListener("htmx:responseError", (event) => {
  if (isStart(event.target) && event.detail.xhr.getResponseHeader("Busy")) event.stopPropagation();
}, true);
