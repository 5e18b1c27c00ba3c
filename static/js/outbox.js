// Sends moves through one htmx form: one at a time, in order, until each has been answered.
//
// Every hx-sync mode loses or repeats moves that are made back to back on a slow link.

import { sentence, toast } from "./say.js";
import { stored } from "./storage.js";

const FIRST_WAIT = 1000;
const LONGEST_WAIT = 4000;
const PATIENCE = 2900; // before the player is told
const MOST_TRIES = 4; // open at once

export class Outbox {
  moves = [];
  tries = [];
  roundTrip = 0;

  /**
   * The form has action, hx-target, hx-swap and data-retries.
   * `next` is the first move's number. A reply names the number that it answers in a Move-Answered
   * header, and the one that the server expects in Move-Next. A reply with neither header
   * answers whatever was sent.
   * Given `next`, moves outlive a reload: the numbers make them safe to send again.
   * `storage` is where they wait. In "localStorage" they outlive the tab as well.
   * `onDone(move, xhr)` runs after the swap, for a refusal (4xx) too.
   * @param {any} form
   * @param {{next?: number, storage?: "localStorage" | "sessionStorage", onDone: Function}} settings
   */
  constructor(form, { next = 0, storage = "sessionStorage", onDone }) {
    this.form = form;
    this.next = next || 1;
    this.onDone = onDone;
    form.addEventListener("htmx:configRequest", ({ detail }) => Object.assign(detail.parameters, this.moves[0], { number: this.next }));
    form.addEventListener("htmx:beforeSend", ({ detail }) => (detail.xhr.sentAt = performance.now()));
    form.addEventListener("htmx:afterRequest", ({ detail }) => this.#received(detail));
    addEventListener("offline", () => this.#trouble(true));
    addEventListener("online", () => (this.moves.length ? this.#send(FIRST_WAIT) : this.#trouble(false)));
    if (next) this.#restore(stored(storage, `outbox:${form.getAttribute("action")}`));
  }

  /** Queue a move: an object of form values. */
  push(move) {
    if (this.moves.push(move) === 1) this.#sendFirst();
    this.#keep();
  }

  // The first move keeps its old number, since it may have got through with only its reply lost.
  #restore(saved) {
    this.saved = saved;
    const { next, moves } = this.saved.read() ?? {};
    if (!moves?.length) return;
    Object.assign(this, { next, moves });
    this.#sendFirst();
  }

  #keep() {
    const { next, moves } = this;
    this.saved?.write(moves.length ? { next, moves } : null);
  }

  #sendFirst() {
    this.sentAt = performance.now();
    this.#send(Math.max(FIRST_WAIT, Math.min(1.5 * this.roundTrip, LONGEST_WAIT)));
  }

  #send(wait) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      if (performance.now() - this.sentAt > PATIENCE || !navigator.onLine) this.#trouble(true);
      this.#send(Math.min(2 * wait, LONGEST_WAIT));
    }, wait);
    // Earlier tries stay open, since on a link that is merely slow the first reply is on its way.
    // htmx allows an element one request, so each try has an element of its own.
    this.#abandon(this.tries.length + 1 - MOST_TRIES);
    const source = this.form.appendChild(Object.assign(document.createElement("i"), { hidden: true }));
    this.tries.push(source);
    htmx.ajax("post", this.form.getAttribute("action"), { source }).catch(() => {});
  }

  #abandon(count) {
    for (const source of this.tries.splice(0, count)) {
      htmx.trigger(source, "htmx:abort");
      source.remove();
    }
  }

  #received({ xhr, requestConfig: { elt: source } }) {
    if (!this.tries.includes(source)) return;
    this.siteDown = xhr.status >= 500;
    if (this.siteDown) this.#trouble(true);
    if (!xhr.status || this.siteDown) return; // The timer will try again.
    clearTimeout(this.timer);
    this.tries = this.tries.filter((other) => other !== source);
    this.#abandon(this.tries.length);
    source.remove();
    this.roundTrip = performance.now() - xhr.sentAt;
    if (xhr.status < 400) this.#trouble(false);
    const next = xhr.getResponseHeader("Move-Next");
    const answered = !next || xhr.getResponseHeader("Move-Answered") === String(this.next);
    if (next) this.next = Number(next);
    const move = answered && this.moves.shift();
    this.#keep();
    if (this.moves.length) this.#sendFirst();
    if (move) this.onDone(move, xhr);
  }

  #trouble(troubled) {
    if (troubled) toast(sentence(this.siteDown && navigator.onLine ? "siteDown" : "movesKept"), { stay: true });
    else if (this.troubled) toast(sentence("connected"));
    this.troubled = troubled;
  }
}
