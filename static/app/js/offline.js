// The offline page: reloads as soon as the site answers, and says if a round's clock is running meanwhile.
// On a weak signal the browser thinks that it is online all along, so no event would tell it.

const FIRST_WAIT = 1000;
const LONGEST_WAIT = { inRound: 2000, otherwise: 30000 };
const PATIENCE = 15000;
const AWAY = [502, 504]; // a proxy's answers, for which the worker would show this page again

/** A game with a clock notes in this tab when it will run out. */
function roundIsRunning() {
  try {
    return Date.now() < Number(sessionStorage.getItem("round-ends-at"));
  } catch {
    return false;
  }
}

function showRound() {
  for (const note of document.querySelectorAll("[data-round-running]")) note.toggleAttribute("hidden", !roundIsRunning());
}

let reloadedAt = -Infinity;

/** A slow reload leaves this page running, and another would start it over. */
function reload() {
  if (performance.now() - reloadedAt < PATIENCE) return;
  reloadedAt = performance.now();
  location.reload();
}

// A try that hangs doesn't hold up the next, which may find a better signal.
function keepTrying(wait) {
  showRound();
  setTimeout(() => {
    fetch(location.href, { method: "HEAD", cache: "no-store", redirect: "manual", signal: AbortSignal.timeout(PATIENCE) })
      .then(({ status }) => AWAY.includes(status) || reload())
      .catch(() => {});
    keepTrying(Math.min(2 * wait, roundIsRunning() ? LONGEST_WAIT.inRound : LONGEST_WAIT.otherwise));
  }, wait);
}

addEventListener("online", reload);
// At its own address the page stands in for nothing, and would reload for ever.
if (!/offline\/$/.test(location.pathname)) keepTrying(FIRST_WAIT);
