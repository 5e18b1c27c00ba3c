// What every page does: keeps forms valid, shows errors, counts down, shares.

import { startCountdown } from "./countdown.js";
import "./login.js";
import { sentence, toast } from "./say.js";
import "./submit-once.js";
import "./word-card.js";

// Logging in from another tab changes the token, so it is read as each request leaves.
const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb !== "get" && csrfToken()) detail.parameters.csrfmiddlewaretoken = csrfToken();
});

document.addEventListener("submit", ({ target }) => {
  const field = target.querySelector("input[name=csrfmiddlewaretoken]");
  if (field && csrfToken()) field.value = csrfToken();
}, true);

// htmx shows no error by itself. Whatever is marked data-retries deals with a bad connection.
const retries = (event) => event.target.closest?.("[data-retries]");

// A form that comes back with its own message in it is shown, whatever its status.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.xhr.getResponseHeader("Form-Refused")) Object.assign(detail, { shouldSwap: true, isError: false });
});

// htmx's history is off, and so it ignores this header.
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  const address = detail.xhr.getResponseHeader("HX-Replace-Url");
  if (address) history.replaceState(null, "", address);
});

document.addEventListener("htmx:responseError", (event) => {
  const { xhr } = event.detail;
  if (xhr.status >= 500 && retries(event)) return;
  const ours = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  toast(ours ? xhr.responseText : sentence("failed", { status: xhr.status }));
});

for (const failure of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(failure, (event) => {
    if (!retries(event)) toast(sentence("offline"));
  });
}

// Fetched only for a page with something to share, but before the tap.
const sharing = () => document.querySelector("[data-share]") && import("./share.js");
document.addEventListener("htmx:load", () => sharing()?.catch(() => {}));

document.addEventListener("click", ({ target }) => {
  const field = target.closest("[data-share] button")?.parentElement.querySelector("textarea");
  if (!field) return;
  const showText = () => field.classList.remove("no-js"); // The connection went before the script came.
  sharing().then(({ copy, share }) => share({ text: field.value }, () => copy(field)), showText);
});

const startCountdowns = () => document.querySelectorAll("[data-countdown]").forEach(startCountdown);
document.addEventListener("htmx:load", startCountdowns);
startCountdowns();

// Back shows a page as it was left. One that tells of play or of the time is fetched again.
addEventListener("pageshow", ({ persisted }) => {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const isOld = persisted || visit?.type === "back_forward";
  if (isOld && navigator.onLine && document.querySelector("[data-changes], [data-countdown]")) location.reload();
});

// The offline page is an extra: plain HTTP has no workers, and a browser may refuse one.
const { worker } = document.body.dataset;
addEventListener("load", () => worker && navigator.serviceWorker?.register(worker).catch(() => {}));
