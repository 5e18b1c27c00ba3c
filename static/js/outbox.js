// Sends moves through one htmx form: one at a time, in order, until each has been answered.
//
// Every hx-sync mode loses or repeats moves that are made back to back on a slow link.

import { toast } from "./say.js";

const FIRST_WAIT = 1000;
const LONGEST_WAIT = 4000;

export class Outbox {
  /**
   * The form has hx-post, hx-target, hx-swap, hx-trigger="send" and data-retries.
   * `next` is the first move's number. A reply names the number that it answers in a Move-Answered
   * header, and the one that the server expects in Move-Next. A reply with neither header
   * answers whatever was sent.
   * `onDone(move, xhr)` runs after the swap, for a refusal (4xx) too.
   */
  constructor(form, { next = 1, onDone = () => {} } = {}) {
    Object.assign(this, { form, next, onDone, moves: [], roundTrip: 0, troubled: false });
    form.addEventListener("htmx:configRequest", ({ detail }) => {
      for (const [name, value] of Object.entries({ ...this.moves[0], number: this.next })) {
        detail.parameters[name] = value;
      }
    });
    form.addEventListener("htmx:afterRequest", ({ detail }) => this.#received(detail.xhr));
    addEventListener("online", () => this.moves.length && this.#send(FIRST_WAIT));
  }

  /** Queue a move: an object of form values. */
  push(move) {
    if (this.moves.push(move) === 1) this.#sendFirst();
  }

  #sendFirst() {
    // On a link that is merely slow, a retry would only throw away a reply that is on its way.
    this.#send(Math.max(FIRST_WAIT, 2 * this.roundTrip));
  }

  #send(wait) {
    clearTimeout(this.timer);
    htmx.trigger(this.form, "htmx:abort");
    this.sentAt = performance.now();
    this.timer = setTimeout(() => {
      if (wait > FIRST_WAIT || !navigator.onLine) this.#trouble(true);
      this.#send(Math.min(2 * wait, Math.max(LONGEST_WAIT, wait + FIRST_WAIT)));
    }, wait);
    htmx.trigger(this.form, "send");
  }

  #received(xhr) {
    if (!this.moves.length || !xhr.status || xhr.status >= 500) return; // The timer will retry.
    clearTimeout(this.timer);
    this.roundTrip = performance.now() - this.sentAt;
    if (xhr.status < 400) this.#trouble(false);
    const next = xhr.getResponseHeader("Move-Next");
    const answered = !next || xhr.getResponseHeader("Move-Answered") === String(this.next);
    if (next) this.next = Number(next);
    const move = answered && this.moves.shift();
    // htmx holds the form until this event is over.
    if (this.moves.length) this.timer = setTimeout(() => this.#sendFirst());
    if (move) this.onDone(move, xhr);
  }

  #trouble(troubled) {
    if (troubled) toast("No connection. Your moves are kept, and will be sent.", { stay: true });
    else if (this.troubled) toast("Connected again.");
    this.troubled = troubled;
  }
}
