// A result whose round ended with words still in the outbox: sends them, so that it can say what became of them.

import { Outbox } from "../../../js/outbox.js";

// htmx takes up the form as the document finishes loading, which is after this script has run.
addEventListener("load", () => {
  const form = document.querySelector("form#wf-unsent");
  if (!form) return;
  const outbox = new Outbox(form, {
    next: 1, // Moves that were kept have their own numbers.
    onDone: () => outbox.moves.length || !form.isConnected || location.reload(),
  });
});
