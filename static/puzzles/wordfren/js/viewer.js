// The review and replay viewer: steps through a finished round, whose frames are all in the page, and plays it back.

import { animate } from "../../../js/motion.js";
import { announce, sentence } from "../../../js/say.js";

const SPEEDS = [1, 2, 4];
const FALL = 260;
const EVEN_PACE = 1800; // for a round with no clock, whose pauses may be hours long

const textOf = (element) => element.textContent.replace(/\s+/g, " ").trim();

/** A note's text without its paths, which are too long to hear at every step. */
function briefly(note) {
  const copy = note.cloneNode(true);
  for (const route of copy.querySelectorAll("[data-route]")) route.remove();
  return textOf(copy).replace(/\.$/, "");
}

class Viewer {
  speed = SPEEDS[0];
  timer = null;

  constructor(root) {
    this.root = root;
    this.frames = [...root.querySelectorAll(".rv-frame")];
    this.at = this.frames.findIndex((frame) => !frame.hidden);
    this.slider = root.querySelector("[type=range]");
    this.playButton = root.querySelector("[data-play]");
    this.slider.addEventListener("input", () => this.choose(this.slider.valueAsNumber - 1));
    this.playButton?.addEventListener("click", () => (this.timer ? this.stop() : this.play()));
    root.querySelector("[data-speed]")?.addEventListener("click", (event) => this.hurry(event.currentTarget));
    root.addEventListener("keydown", (event) => this.pressed(event));
    document.addEventListener("click", (event) => this.clicked(event));
    this.show(this.at);
  }

  get last() {
    return this.frames.length - 1;
  }

  clicked(event) {
    if (event.target.closest("[data-card]") && this.timer) this.stop();
    const link = event.target.closest("a[data-step], a[data-move]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const { step, move } = link.dataset;
    this.choose(step ? this.at + Number(step) : move - 1);
    if (step) return;
    this.root.focus({ preventScroll: true });
    if (this.root.getBoundingClientRect().top < 0) this.root.scrollIntoView();
  }

  pressed(event) {
    const to = { ArrowLeft: this.at - 1, ArrowRight: this.at + 1, Home: 0, End: this.last }[event.key];
    if (to === undefined || event.target.matches("input") || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.choose(to);
  }

  /** Go where the player asked. */
  choose(index) {
    this.show(Math.min(Math.max(index, 0), this.last));
    this.stop();
  }

  show(index) {
    const [old, frame] = [this.frames[this.at], this.frames[index]];
    if (old !== frame && old.contains(document.activeElement)) this.root.focus({ preventScroll: true });
    old.hidden = true;
    frame.hidden = false;
    if (index === this.at + 1) this.fall(frame);
    this.at = index;
    this.slider.value = index + 1;
    this.slider.setAttribute("aria-valuetext", textOf(frame.querySelector("h2")));
    for (const link of this.root.querySelectorAll("[data-step]")) {
      const to = index + Number(link.dataset.step);
      link.setAttribute("aria-disabled", String(!this.frames[to]));
      link.search = `?move=${to + 1}`;
    }
    for (const link of this.root.querySelectorAll("[data-move]")) {
      const current = link.dataset.move - 1 === index;
      if (current) link.setAttribute("aria-current", "step");
      else link.removeAttribute("aria-current");
      // Not scrollIntoView, which would move the page as well as the list.
      if (current) link.closest("ol").scrollTop = link.offsetTop - link.offsetHeight;
    }
  }

  fall(frame) {
    const timing = { duration: FALL / this.speed, easing: "cubic-bezier(0.5, 0, 0.7, 1.2)" };
    frame.querySelectorAll(".tile").forEach((tile, cell) => {
      const rows = Number(frame.dataset.falls[cell]);
      if (rows) animate(tile, { translate: [`0 ${-12.5 * rows}cqi`, "0 0"] }, timing);
    });
    animate(frame.querySelector(".rv-board svg"), { opacity: [0, 0, 1] }, timing.duration * 1.5);
  }

  play() {
    if (this.at === this.last) this.show(0);
    this.playButton.textContent = sentence("pause");
    this.wait();
  }

  wait() {
    const [now, next] = [this.at, this.at + 1].map((index) => this.frames[index].dataset.ms);
    const timed = "timed" in this.root.dataset && this.at + 1 < this.last;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.show(this.at + 1);
      if (this.at < this.last) this.wait();
      else this.stop();
    }, (timed ? next - now : EVEN_PACE) / this.speed);
  }

  /** Come to rest. Only now is the move spoken: in play, each would cut off the last. */
  stop() {
    clearTimeout(this.timer);
    this.timer = null;
    if (this.playButton) this.playButton.textContent = sentence("playOn");
    const parts = this.frames[this.at].querySelectorAll("header, [data-say]");
    announce([...parts].map(briefly).join(". "));
    // Safari throws if the address changes too often, as it would while the slider is dragged.
    clearTimeout(this.settling);
    this.settling = setTimeout(() => history.replaceState(null, "", `?move=${this.at + 1}`), 300);
  }

  hurry(button) {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    button.lastElementChild.textContent = `${this.speed}×`;
    if (this.timer) this.wait();
  }
}

const root = document.getElementById("viewer");
if (root?.querySelector(".rv-controls")) new Viewer(root);
