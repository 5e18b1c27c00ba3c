// The login dialog, its Resend countdown, and a link that confirms itself in the browser that asked.

import { onLink, showDialog } from "./dialog.js";
import { sentence } from "./say.js";

onLink("a[data-login]", (url) => {
  const waiting = document.querySelector("dialog #login"); // A wait for a link goes on while it is closed.
  const dialog = showDialog("login", sentence("logIn"));
  if (waiting) return;
  htmx.ajax("get", url, { source: "#login", target: "#login" }).catch(() => {
    dialog.close();
    dialog.addEventListener("close", () => dialog.remove());
  });
});

function countDownToResend() {
  const button = document.querySelector("button[data-resend-in]");
  if (!button) return;
  const end = Date.now() + Number(button.dataset.resendIn) * 1000;
  delete button.dataset.resendIn;
  const tick = () => {
    const left = Math.ceil((end - Date.now()) / 1000);
    button.disabled = left > 0;
    button.textContent = left > 0 ? button.dataset.counting.replace("{seconds}", String(left)) : button.dataset.ready;
    if (left > 0 && button.isConnected) setTimeout(tick, 500);
  };
  tick();
}

document.addEventListener("htmx:afterSwap", countDownToResend);
countDownToResend();
document.querySelector("form[data-submit-at-once]")?.requestSubmit();
