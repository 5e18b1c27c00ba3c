// Asks for the player's board until it comes. Their clock starts when it is first sent, so a lost reply is not waited for.

const PATIENCE = 700;
const MOST_TRIES = 6; // open at once
const TOO_EARLY = 425;

/** Calls `onDealt` once the board is in the page. */
export function fetchBoard(address, onDealt) {
  const view = document.getElementById("room-view");
  const tries = [];
  let timer;

  function drop(count) {
    for (const source of tries.splice(0, count)) {
      htmx.trigger(source, "htmx:abort");
      source.remove();
    }
  }

  function ask() {
    clearTimeout(timer);
    timer = setTimeout(ask, PATIENCE);
    drop(tries.length + 1 - MOST_TRIES);
    const source = document.getElementById("room-deal").appendChild(document.createElement("i"));
    tries.push(source);
    source.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
      if (xhr.status === TOO_EARLY) {
        clearTimeout(timer);
        timer = setTimeout(ask, 100);
      } else if (xhr.status === 200) {
        clearTimeout(timer);
        tries.splice(tries.indexOf(source), 1);
        drop(tries.length);
        onDealt();
      } else if (xhr.status >= 400 && xhr.status < 500) {
        clearTimeout(timer);
        setTimeout(() => location.reload(), 1500); // The page will say what there is instead.
      }
    });
    htmx.ajax("post", address, { source, target: view }).catch(() => {});
  }

  ask();
}
