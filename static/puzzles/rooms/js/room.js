// A room's page or big screen: polls for news, runs the countdown, and fetches the player's board when it ends.
// A game's script hears "room:dealt" when its board is in the page, and "room:news" after each change.

import { sentence, toast } from "../../../js/say.js";
import { fetchBoard } from "./dealing.js";
import { beforeChange } from "./sliding.js";

const LEAD_PAUSE = 6000; // between two announcements of who leads
const LOST_AFTER = 8000;
const LINGER = 3200; // on a board that has ended, while its last word is celebrated

const poll = document.getElementById("room-poll");
const byId = (name) => document.getElementById(`room-${name}`);
const now = () => byId("now").dataset;
const isPoll = ({ detail }) => detail.requestConfig?.elt === poll;
const clock = { turn: "", startsAt: 0, endsAt: 0, timer: 0 };
const said = { text: "", at: -LEAD_PAUSE };
let dealtTurn = "";
let heardAt = performance.now();
let slide = () => {};
let hadFocus = false;

/** A reply's times are late by however long it took to come, so the earliest reckoning is the best. */
function setClock(arrivedAt) {
  const { turn, startsIn, endsIn } = now();
  if (turn !== clock.turn) Object.assign(clock, { turn, startsAt: Infinity, endsAt: Infinity });
  clock.startsAt = Math.min(clock.startsAt, arrivedAt + Number(startsIn));
  clock.endsAt = Math.min(clock.endsAt, arrivedAt + Number(endsIn));
  clearTimeout(clock.timer);
  clock.timer = setTimeout(tick, clock.startsAt - performance.now() + 1);
}

function show(element, until, least) {
  const seconds = String(Math.max(Math.ceil((until - performance.now()) / 1000), least));
  if (element && element.textContent !== seconds) element.textContent = seconds;
}

function tick() {
  show(byId("count"), clock.startsAt, 1);
  show(byId("clock"), clock.endsAt, 0);
  const { turn, phase, said: text } = now();
  if (text !== said.text && (phase !== "playing" || performance.now() - said.at > LEAD_PAUSE)) {
    Object.assign(said, { text, at: text && phase === "playing" ? performance.now() : -LEAD_PAUSE });
    // A live region of its own, since the game may announce a word at the same moment.
    byId("said").replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
  }
  if (!("plays" in now()) || dealtTurn === turn || performance.now() < clock.startsAt) return;
  dealtTurn = turn;
  htmx.trigger(poll, "htmx:abort");
  fetchBoard(poll.dataset.board, () => {
    scrollTo(0, 0);
    document.dispatchEvent(new CustomEvent("room:dealt"));
  });
}

function follow(arrivedAt) {
  const { view, game, phase, turn } = now();
  if (view !== "line") {
    if (game !== poll.dataset.game) return location.reload(); // Another game has other scripts.
    setClock(arrivedAt);
  } else if (phase !== "playing" || turn !== dealtTurn) {
    setTimeout(() => location.reload(), turn === dealtTurn ? LINGER : 0);
  }
  tick();
  document.dispatchEvent(new CustomEvent("room:news"));
}

poll.addEventListener("htmx:configRequest", (event) => {
  const { view, stamp, turn } = now();
  const awaitsBoard = view === "page" && dealtTurn === turn;
  if (document.hidden || awaitsBoard) event.preventDefault();
  Object.assign(event.detail.parameters, { view, stamp, turn });
});

document.addEventListener("htmx:beforeSwap", (event) => {
  if (!isPoll(event)) return;
  slide = beforeChange();
  hadFocus = byId("now").contains(document.activeElement);
  const controls = document.querySelector("details#room-controls");
  if (controls?.open) event.detail.serverResponse = event.detail.serverResponse.replace("<details ", "<details open ");
});

poll.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
  if (xhr.status === 404) return location.reload();
  if (xhr.status && xhr.status < 500) heardAt = performance.now();
  else if (performance.now() - heardAt > LOST_AFTER && now().view !== "line") toast(sentence("roomLost"));
  if (xhr.status !== 200) return;
  slide();
  if (hadFocus && document.activeElement === document.body) byId("title").focus();
  follow(performance.now());
});

// Being early, or asking too often, is nothing to tell the player of.
for (const asker of [poll, byId("deal")]) asker?.addEventListener("htmx:responseError", (event) => event.stopPropagation());

document.addEventListener("visibilitychange", () => {
  heardAt = performance.now();
  htmx.trigger(document.body, "room-changed");
});

// Not before htmx, and the game's own script, have taken up the page.
addEventListener("load", () => {
  follow(performance.getEntriesByType("navigation")[0]?.responseStart || performance.now());
  setInterval(tick, 100);
});
