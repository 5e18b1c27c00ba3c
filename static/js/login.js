// The login dialog, its Resend countdown, and a link that confirms itself in the browser that asked.

function openDialog(url) {
  if (document.querySelector(".login-dialog")) return document.querySelector(".login-dialog").showModal();
  const dialog = Object.assign(document.createElement("dialog"), { className: "panel login login-dialog" });
  dialog.setAttribute("aria-label", "Log in");
  dialog.innerHTML = `<div id="login"><p>One moment…</p></div>
    <form method="dialog"><button class="login-close" aria-label="Close">×</button></form>`;
  // Closing only hides it, so a wait for a link goes on.
  document.body.append(dialog);
  dialog.showModal();
  dialog.addEventListener("htmx:sendError", ({ target }) => {
    if (target.closest("[data-retries]")) return;
    // The toast would be behind the dialog.
    const news = dialog.querySelector("[data-offline]") ?? dialog.firstElementChild.appendChild(document.createElement("p"));
    Object.assign(news, { className: "field-error", role: "alert", textContent: "No connection. Check it and try again." });
    news.dataset.offline = "";
  });
  htmx.ajax("get", url, { source: "#login", target: "#login" }).catch(() => dialog.remove());
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-login]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  openDialog(link.href);
});

function countDownToResend() {
  const button = document.querySelector("[data-resend-in]");
  if (!button) return;
  const end = Date.now() + button.dataset.resendIn * 1000;
  delete button.dataset.resendIn;
  const tick = () => {
    const left = Math.ceil((end - Date.now()) / 1000);
    button.disabled = left > 0;
    button.firstElementChild.textContent = left > 0 ? ` in ${left} s` : "";
    if (left > 0 && button.isConnected) setTimeout(tick, 500);
  };
  tick();
}

document.addEventListener("htmx:afterSwap", countDownToResend);
countDownToResend();
document.querySelector("[data-submit-at-once]")?.requestSubmit();
