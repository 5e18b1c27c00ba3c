// The time left until the site's next day. It counts from the server's figure: a phone's may be wrong.

import { sentence } from "./say.js";

const started = new WeakSet();
// The browser's own variety of the page's language, which decides between 16:00 and 4:00 PM.
const { lang } = document.documentElement;
const locale = navigator.languages.find((each) => each.startsWith(lang)) ?? (lang === "en" ? [] : lang);
const pad = (number) => String(number).padStart(2, "0");

export function startCountdown(box) {
  if (started.has(box)) return;
  started.add(box);
  const end = Date.now() + (Number(box.dataset.countdown) + 1) * 1000;
  const local = new Date(box.dataset.midnight).toLocaleTimeString(locale, { timeStyle: "short" });
  box.querySelector("[data-local]").textContent = sentence("localTime", { time: local });

  const timer = setInterval(() => {
    const left = Math.floor((end - Date.now()) / 1000);
    if (left >= 0) {
      box.querySelector("[data-left]").textContent =
        `${Math.floor(left / 3600)}:${pad(Math.floor(left / 60) % 60)}:${pad(left % 60)}`;
    } else {
      box.querySelector("[data-waiting]").hidden = true;
      box.querySelector("[data-ready]").hidden = false;
    }
    if (left < 0 || !box.isConnected) clearInterval(timer);
  }, 500);
}
