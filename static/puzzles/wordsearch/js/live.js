// A grid in a room. It arrives when the countdown ends, and others' finds arrive with the room's news.

import { Outbox } from "../../../js/outbox.js";
import { announce, sentence } from "../../../js/say.js";
import { Board } from "./board.js";
import { celebrate, cheer, LAP, refuse } from "./effects.js";
import * as feedback from "./feedback.js";
import { parseCell } from "./lines.js";
import { byId, listen, markOf, marks, say, tell } from "./play.js";
import { Viewport } from "./viewport.js";

const endsOf = (move) => move.cell.map(parseCell);
const entryOf = (mark) => byId(mark.id.replace("ws-mark", "word"));

function begin(form) {
  const instructions = byId("say").textContent;
  const board = new Board(byId("grid"), byId("lines"));
  const view = new Viewport(byId("view"), byId("ruler"), byId("zoom"), board.size);
  const outbox = new Outbox(form, { onDone: answered });
  const waiting = new Map();
  const shown = new Set(marks().map(({ id }) => id));
  const input = listen(board, view, instructions, (start, end) => {
    const move = { cell: [start, end].map(String) };
    waiting.set(move, board.drawLine("ws-waiting", start, end));
    outbox.push(move);
  });
  let finished = false;

  function answered(move, xhr) {
    const others = unheard();
    waiting.get(move).remove();
    waiting.delete(move);
    if (xhr.status >= 400) return say(instructions); // The site's toast gives the reason.
    const { verdict, news } = byId("verdict").querySelector("i").dataset;
    if (!input.drag?.travelled) say(news, verdict);
    announce([news, ...others].join(" "));
    if (verdict === "found") feedback.found(marks().length / byId("words").children.length);
    if (verdict === "missed") {
      refuse(board, ...endsOf(move));
      feedback.missed();
    }
    follow();
  }

  /** The finds that are new to the page. One that this player has sent waits for its own reply. */
  function fresh() {
    const sent = [...waiting.keys()].map(markOf);
    return marks().filter((each) => !shown.has(each.id) && !sent.includes(each));
  }

  const unheard = () => fresh().map((mark) => `${entryOf(mark).textContent.replace(/\s+/g, " ").trim()}.`);

  function follow() {
    for (const mark of fresh()) {
      shown.add(mark.id);
      cheer(board, mark, entryOf(mark));
    }
    board.describe(byId("marks"));
    if (finished || !("finished" in byId("state").dataset)) return;
    finished = true;
    input.close();
    tell(sentence("allFound"), "found");
    celebrate(board, marks());
    feedback.solved(LAP);
    setTimeout(() => location.reload(), LAP.end + 1500);
  }

  // A reply that was overtaken on its way is older than the page, and must not rub out a find.
  let isOld = false;
  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    isOld = Number(detail.serverResponse?.match(/data-version="(\d+)"/)?.[1]) < Number(byId("state").dataset.version);
  });
  document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => (detail.shouldSwap = !isOld));
  document.addEventListener("room:news", () => {
    if (fresh().length) announce(unheard().join(" "));
    follow();
  });
  feedback.offerFeedback(byId("feedback"));
  follow();
  board.at(board.current).focus({ preventScroll: true });
}

document.addEventListener("room:dealt", () => begin(document.querySelector("form#ws")));
