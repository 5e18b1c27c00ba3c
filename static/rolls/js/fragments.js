// Waits for a reveal's fragments, which fetch themselves through htmx, and asks again for any that are lost.

import { sentence, toast } from "../../js/say.js";

const RETRY_AFTER = 1500;

/** Repeat any request from inside `root` that is lost, or that the server fails. */
export function keepFetching(root) {
  root.addEventListener("htmx:afterRequest", ({ target, detail: { xhr } }) => {
    if (xhr.status && xhr.status < 500) return;
    if (xhr.status) toast(sentence("stillTrying"));
    setTimeout(() => target.isConnected && htmx.trigger(target, "retry"), RETRY_AFTER);
  });
}

/** Resolves with what `find` gives, as soon as it gives anything. */
export function arrival(root, find) {
  return new Promise((resolve) => {
    const look = () => {
      const found = find();
      if (found) resolve(found);
      else root.addEventListener("htmx:load", look, { once: true });
    };
    look();
  });
}
