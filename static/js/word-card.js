// Opens a word's card over the page, and speaks the word.

import { onLink, showDialog } from "./dialog.js";
import { sentence, toast } from "./say.js";

const PATIENCE_MS = 8000;
const made = (tag, properties) => Object.assign(document.createElement(tag), properties);

async function open(url) {
  const dialog = showDialog("word-dialog", sentence("dictionary"));
  const content = dialog.firstElementChild;
  const waiting = made("p", { textContent: sentence("waiting") });
  content.setAttribute("hx-sync", "this:replace");
  content.setAttribute("hx-request", JSON.stringify({ timeout: PATIENCE_MS }));
  content.replaceChildren(waiting);
  const answered = await htmx.ajax("get", url, { source: content, target: content }).then(() => true, () => false);
  if (!waiting.isConnected) return;
  if (answered) return dialog.close(); // The toast says why.
  const retry = made("button", { className: "button", textContent: sentence("retry"), onclick: () => open(url) });
  waiting.textContent = sentence("noCard");
  content.replaceChildren(made("div", { className: "stack no-card" }));
  content.firstElementChild.append(waiting, retry);
  retry.focus();
}

onLink("a[data-card]", open);

document.addEventListener("click", ({ target }) => {
  const word = target.closest("[data-speak]")?.dataset.speak;
  if (!word) return;
  const mute = () => toast(sentence("noVoice"));
  if (!window.speechSynthesis) return mute();
  const speech = Object.assign(new SpeechSynthesisUtterance(word), { lang: "en-US", rate: 0.85 });
  speech.onerror = ({ error }) => ["canceled", "interrupted"].includes(error) || mute();
  speechSynthesis.cancel();
  speechSynthesis.speak(speech);
});
