// Dialogs whose content comes from the server, opened by links that work without them too.

import { sentence } from "./say.js";

/** Calls `open(url)` for a plain click on a link that matches. @param {`a[${string}]`} selector */
export function onLink(selector, open) {
  document.addEventListener("click", (event) => {
    const link = event.target.closest(selector);
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    open(link.href);
  });
}

/** Shows the dialog whose content has this id, which is made on first use. Closing only hides it. */
export function showDialog(id, label) {
  if (!document.getElementById(id)) {
    const made = Object.assign(document.createElement("dialog"), { className: `panel dialog ${id}` });
    made.setAttribute("aria-label", label);
    made.innerHTML = `<div id="${id}"><p></p></div>
      <form method="dialog"><button class="dialog-close">×</button></form>`;
    made.querySelector("p").textContent = sentence("waiting");
    made.querySelector("button").setAttribute("aria-label", sentence("close"));
    made.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
      const box = made.getBoundingClientRect();
      if (target === made && (x < box.left || x > box.right || y < box.top || y > box.bottom)) made.close();
    });
    document.body.append(made);
  }
  const dialog = document.getElementById(id).closest("dialog");
  if (!dialog.open) dialog.showModal();
  return dialog;
}
