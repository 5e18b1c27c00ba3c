// Spelling and Meanings: says or flashes the word, and moves the focus. The server judges.

import { announce } from "../../../js/say.js";

const LOOK_MS = 3000;
const VOICES_WAIT_MS = 800;
const part = (name) => document.getElementById(`cw-${name}`);
const field = (name) => part("form").querySelector(`input[name=${name}]`);
let lookTimer;

function voice() {
  const fitting = window.speechSynthesis?.getVoices().filter(({ lang }) => lang.startsWith(part("drill").dataset.language)) ?? [];
  // A voice on the device sends the word nowhere.
  const local = fitting.filter((one) => one.localService);
  return local.find(({ lang }) => lang === navigator.language) ?? local.find((one) => one.default) ?? local[0] ?? fitting[0];
}

function hide() {
  clearTimeout(lookTimer);
  part("flash")?.replaceChildren();
}

/** Shows the word until the first key, so that it can't be copied. */
function look() {
  hide();
  if (!part("flash")) return;
  part("flash").textContent = part("drill").dataset.word;
  lookTimer = setTimeout(hide, LOOK_MS);
}

function say() {
  const chosen = voice();
  part("hear").hidden = !chosen;
  if (!chosen) return look();
  const speech = Object.assign(new SpeechSynthesisUtterance(part("drill").dataset.word), { voice: chosen, lang: chosen.lang, rate: 0.8 });
  speech.addEventListener("error", ({ error }) => ["interrupted", "canceled", "not-allowed"].includes(error) || look());
  speechSynthesis.cancel();
  speechSynthesis.speak(speech);
}

/** The page's first question keeps what was typed while it waited for a voice. */
function ask(isNext) {
  hide();
  const drill = part("drill");
  if (isNext && field("answer")) field("answer").value = field("hinted").value = "";
  drill.querySelector("[data-focus]")?.focus();
  const news = [...drill.querySelectorAll("[data-say]")].map((one) => one.textContent).join(" ");
  if (news) announce(news);
  if (drill.dataset.word) say();
}

part("form").addEventListener("click", ({ target }) => {
  const button = target.closest("button[type=button]");
  if (!button) return;
  const answer = field("answer");
  if (button === part("hear")) say();
  else if (button === part("look")) {
    field("hinted").value = "1";
    look();
  } else {
    hide();
    answer.setRangeText(button.textContent, answer.selectionStart, answer.selectionEnd, "end");
  }
  answer.focus();
});
part("form").addEventListener("input", hide);

// Idiomorph settles each swapped element, so a question is asked only when it is a new one.
let asked;
function askIfNew() {
  const question = `${part("drill").dataset.step} ${field("number")?.value}`;
  if (question === asked) return;
  const isNext = Boolean(asked);
  asked = question;
  ask(isNext);
}
document.addEventListener("htmx:afterSettle", () => {
  asked ??= "first";
  askIfNew();
});

// Some browsers list their voices a moment after they are first asked.
if (voice() || !part("drill").dataset.word) askIfNew();
else setTimeout(askIfNew, VOICES_WAIT_MS);
