// Shows a roll's fragments one by one. It knows no rules: each says what to light, the total to
// reach, and how long to stay.

import { animate } from "../../js/motion.js";
import { announce, sentence, thousands } from "../../js/say.js";
import { throwConfetti } from "./confetti.js";
import { Counter } from "./counter.js";
import { arrival } from "./fragments.js";

const ALL_TILES = 1400; // A long word's tiles turn faster.
const LONGEST_TILE = 220;
const AFTER_TILES = 900;
const CARD_TURN = 260;
const PATIENCE = 1500;
const TIER_LANDS = 900; // as in result.css

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export class Reveal {
  #over = false;
  #part = (selector) => this.root.querySelector(selector);

  constructor(root) {
    this.root = root;
    this.tiles = [...root.querySelectorAll(".revealing .tile")];
    this.counter = new Counter(this.#part("[data-score]"));
  }

  async play() {
    const skip = this.#part("[data-skip]");
    skip.addEventListener("click", () => this.#finish());
    skip.focus({ preventScroll: true }); // The button that began this has just gone.
    announce(this.root.dataset.say);

    let card = this.#part(".card-back");
    await this.#turnTiles(BigInt(card.dataset.total));
    while (!this.#over && !("last" in card.dataset)) {
      card = card.nextElementSibling;
      await this.#turnCard(card);
    }
    this.#finish();
  }

  async #turnTiles(total) {
    const step = Math.round(Math.min(LONGEST_TILE, ALL_TILES / this.tiles.length));
    await pause(step);
    this.counter.climb(total, step * this.tiles.length);
    for (const tile of this.tiles) {
      tile.classList.add("turned");
      await pause(step);
    }
    this.#addToken("family-length", thousands(total));
    await pause(AFTER_TILES);
  }

  async #turnCard(card) {
    const { step, hold, say } = card.dataset;
    const matches = [...card.querySelectorAll("[data-total]")];
    this.#light([]);
    card.previousElementSibling.classList.add("played");
    card.hidden = false;
    announce(say);
    await pause(CARD_TURN);
    for (const [index, match] of matches.entries()) {
      if (index) await pause(step);
      match.classList.add("shown");
      match.parentElement.scrollTop = match.offsetTop;
      this.#light(match.dataset.lit.split(" "));
      this.counter.climb(BigInt(match.dataset.total), Number(step));
      this.#collect(card, match, index + 1);
    }
    await pause(hold);
  }

  #light(places) {
    this.#part(".rolled").classList.toggle("lighting", places.some(Boolean));
    for (const [place, tile] of this.tiles.entries()) {
      if (tile.classList.toggle("lit", places.includes(String(place)))) {
        animate(tile, { scale: [1, 1.12, 1] }, { duration: 220 });
      }
    }
  }

  /** Count a match on its card, and on the card's token, so that the winnings multiply to the total. */
  #collect(card, match, count) {
    animate(card.querySelector(".coin"), { scale: [1, 1.3, 1], rotate: ["8deg", "-6deg", "8deg"] }, { duration: 280 });
    const worth = `×${thousands(BigInt(card.dataset.multiplier) ** BigInt(count))}`;
    if (count > 1) {
      card.querySelector(".streak").textContent = match.dataset.times;
      this.#part(".winnings").lastChild.textContent = worth;
    } else {
      const family = [...card.classList].find((name) => name.startsWith("family-"));
      this.#addToken(family, worth);
    }
  }

  #addToken(family, textContent) {
    this.#part(".winnings").append(Object.assign(document.createElement("b"), { className: `mini ${family}`, textContent }));
  }

  async #waitFor(find) {
    const note = this.#part(".waiting");
    const timer = setTimeout(() => (note.textContent = sentence("noCardYet")), PATIENCE);
    const found = await arrival(this.root, find);
    clearTimeout(timer);
    note.textContent = "";
    return found;
  }

  async #finish() {
    if (this.#over) return;
    this.#over = true;
    const outcome = await this.#waitFor(() => this.#part(".outcome"));
    const hadFocus = this.root.contains(document.activeElement);
    this.root.replaceWith(outcome);
    const tier = outcome.querySelector(".verdict h2");
    if (hadFocus) tier.scrollIntoView({ block: "nearest" }); // Before its entrance enlarges it.
    outcome.classList.add("arriving");
    // Focus speaks the tier. A player who has moved on keeps their place, and is told instead.
    if (hadFocus) tier.focus({ preventScroll: true });
    announce(hadFocus ? outcome.dataset.say : `${tier.textContent}. ${outcome.dataset.say}`);
    const stars = outcome.querySelectorAll(".won").length;
    throwConfetti(outcome.querySelector(".table"), 6 * (stars - 1) ** 2, TIER_LANDS);
  }
}
