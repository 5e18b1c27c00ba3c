// The puzzle page: joins the board, the clock and the outbox. The server judges every line.

import { prefersStillness } from "../../../js/motion.js";
import { Outbox } from "../../../js/outbox.js";
import { announce, sentence } from "../../../js/say.js";
import { Board } from "./board.js";
import { Clock } from "./clock.js";
import { celebrate, cheer, LAP, refuse } from "./effects.js";
import * as feedback from "./feedback.js";
import { parseCell } from "./lines.js";
import { byId, listen, markOf, marks, say, tell } from "./play.js";
import { Unsent } from "./unsent.js";
import { Viewport } from "./viewport.js";

const state = () => byId("state").dataset;

const form = document.querySelector("form#ws");
const puzzle = form.querySelector("input[name=puzzle]").value;
const instructions = byId("say").textContent;
const board = new Board(byId("grid"), byId("lines"));
const view = new Viewport(byId("view"), byId("ruler"), byId("zoom"), board.size);
const clock = new Clock(byId("clock"), puzzle);
const outbox = new Outbox(form, { onDone: answered });
const unsent = new Unsent(form, puzzle);
const waitingLines = new Map();
let finished = false;

const input = listen(board, view, instructions, (start, end) => send({ cell: [start, end].map(String), ms: clock.read() }));

const endsOf = (move) => move.cell.map(parseCell);

function send(move) {
  if (move.cell) waitingLines.set(move, board.drawLine("ws-waiting", ...endsOf(move)));
  unsent.add(move);
  outbox.push(move);
}

function answered(move, xhr) {
  unsent.remove(move);
  waitingLines.get(move)?.remove();
  waitingLines.delete(move);
  if (xhr.status >= 400) return say(instructions); // The site's toast gives the reason.
  const { verdict, news } = state();
  // A late reply must not take the place of the letters that are being traced.
  if (input.drag?.travelled) announce(news);
  else tell(news, verdict);
  if (verdict === "found") showFind(move);
  if (verdict === "missed") {
    refuse(board, ...endsOf(move));
    feedback.missed();
  }
  if (verdict === "hinted") feedback.hinted();
  const ring = verdict === "hinted" && byId(`ring-${move.hint}`);
  if (ring && !input.drag) view.centre(parseCell(ring.dataset.start));
  const wasFinished = finished;
  followState();
  if (finished && !wasFinished) showFinish();
}

function showFind(move) {
  const mark = markOf(move);
  if (!mark) return;
  // After the last word the list has moved down, to make way for the result.
  cheer(board, mark, "finished" in state() ? null : byId(mark.id.replace("ws-mark", "word")));
  feedback.found(marks().length / byId("words").children.length);
}

function followState() {
  board.describe(byId("marks"));
  if (state().address) history.replaceState(null, "", state().address + location.hash);
  finished = "finished" in state();
  if (!finished) return clock.catchUp(Number(state().ms));
  clock.stopAt(Number(state().ms));
  input.close();
  board.grid.closest(".ws-board").classList.add("solved");
}

function showFinish() {
  celebrate(board, marks());
  feedback.solved(LAP);
  // The result waits for the lap, which it would otherwise upstage.
  for (const { effect } of prefersStillness() ? [] : byId("finish").getAnimations({ subtree: true })) {
    const { delay } = effect.getTiming();
    effect.updateTiming({ delay: delay + LAP.end, fill: "backwards" });
  }
  byId("finish").focus({ preventScroll: true });
  const still = prefersStillness();
  setTimeout(() => byId("finish").scrollIntoView({ block: "nearest", behavior: still ? "instant" : "smooth" }), still ? 0 : LAP.end + 500);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { name, value } = event.submitter.closest("button");
  send({ [name]: value, ms: clock.read() });
});

feedback.offerFeedback(byId("feedback"));
followState();
if (finished) say(sentence("allFound"), "found");
// htmx takes up the form as the document finishes loading, which is after this script has run.
addEventListener("load", () => unsent.resume(send));
