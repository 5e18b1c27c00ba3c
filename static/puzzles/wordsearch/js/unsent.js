// Moves that the server has not yet answered. They outlive the tab, and each is safe to send again.

import { stored } from "../../../js/storage.js";

const MOST_KEPT = 500;

// Read afresh each time, since every tab shares it.
const saved = stored("localStorage", "wordsearch:unsent");
const all = () => saved.read() ?? [];

function forget(kept) {
  const rest = all().filter((other) => JSON.stringify(other) !== JSON.stringify(kept));
  saved.write(rest.length ? rest : null);
}

export class Unsent {
  #kept = new Map(); // this page's, by move

  /** @param {HTMLFormElement} form */
  constructor(form, puzzle) {
    this.form = form;
    this.page = { puzzle, action: form.getAttribute("action"), account: form.dataset.account };
    // A guest's moves follow them into an account. An account's wait for it, on a shared computer.
    this.earlier = all().filter(({ account }) => !account || account === this.page.account);
  }

  add(move) {
    this.#kept.set(move, { ...this.page, move });
    saved.write([...all(), this.#kept.get(move)].slice(-MOST_KEPT));
  }

  remove(move) {
    forget(this.#kept.get(move));
    this.#kept.delete(move);
  }

  /** Hand `send` what earlier visits left for this puzzle, and post what they left for others. */
  async resume(send) {
    const here = (kept) => kept.puzzle === this.page.puzzle;
    for (const kept of this.earlier.filter(here)) {
      forget(kept);
      send(kept.move);
    }
    for (const kept of this.earlier.filter((one) => !here(one))) {
      if (!(await this.#post(kept))) return;
      forget(kept);
    }
  }

  /** Resolves to whether the server had its last word on the move. */
  async #post({ puzzle, action, move }) {
    const token = this.form.querySelector("input[name=csrfmiddlewaretoken]").value;
    const body = new URLSearchParams({ puzzle, csrfmiddlewaretoken: token });
    for (const [name, values] of Object.entries(move)) for (const value of [values].flat()) body.append(name, value);
    const reply = await fetch(action, { method: "POST", body, headers: { "HX-Request": "true" } }).catch(() => null);
    return reply && reply.status < 500 && ![403, 429].includes(reply.status);
  }
}
