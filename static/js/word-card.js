// Opens a word's card over the page, and speaks the word.

import { onLink, showDialog } from "./dialog.js";
import { sentence, toast } from "./say.js";

onLink("a[data-card]", async (url) => {
  const dialog = showDialog("word-dialog", sentence("dictionary"));
  const content = dialog.firstElementChild;
  const waiting = Object.assign(document.createElement("p"), { textContent: sentence("waiting") });
  content.setAttribute("hx-sync", "this:replace");
  content.replaceChildren(waiting);
  await htmx.ajax("get", url, { source: content, target: content }).catch(() => {});
  if (waiting.isConnected) dialog.close(); // The toast says why.
});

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
