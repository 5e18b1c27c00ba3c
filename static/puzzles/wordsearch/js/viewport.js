// The window on a large grid: zooming it, and keeping things in sight.

const STEP = 1.35;
const LARGEST_CELL = 48;
const EDGE = 20; // A drag this near the window's edge moves the grid along.
const SPEED = 4; // pixels a frame

export class Viewport {
  /** A grid that always fits has no `ruler` and no `tools`. */
  constructor(box, ruler, tools, size) {
    this.box = box;
    this.ruler = ruler;
    this.size = size;
    if (!tools) return;
    for (const button of tools.querySelectorAll("[data-zoom]")) {
      button.addEventListener("click", () => this.#zoom(button.dataset.zoom === "in" ? STEP : 1 / STEP));
    }
    const pan = tools.querySelector("[data-pan]");
    const followPan = () => box.querySelector(".ws-grid").classList.toggle("panning", pan.checked);
    pan.addEventListener("change", followPan);
    addEventListener("pageshow", followPan); // A browser may tick it again after Back.
    // A shape may have nothing in its corner.
    if (box.closest(".shaped")) box.scrollTo((box.scrollWidth - box.clientWidth) / 2, (box.scrollHeight - box.clientHeight) / 2);
  }

  #zoom(factor) {
    const { box, ruler } = this;
    const before = box.scrollWidth;
    const [x, y] = [box.scrollLeft + box.clientWidth / 2, box.scrollTop + box.clientHeight / 2];
    ruler.setAttribute("width", Math.floor(Math.min(before * factor, LARGEST_CELL * this.size)));
    const grown = box.scrollWidth / before;
    box.scrollTo(x * grown - box.clientWidth / 2, y * grown - box.clientHeight / 2);
  }

  /** Bring a cell to the middle, without moving the page. */
  centre([row, column]) {
    if (!this.ruler) return;
    const { box } = this;
    const cell = box.scrollWidth / this.size;
    box.scrollTo((column + 0.5) * cell - box.clientWidth / 2, (row + 0.5) * cell - box.clientHeight / 2);
  }

  /** Move a little towards a pointer that is at an edge, and say whether anything moved. */
  follow({ clientX, clientY }) {
    if (!this.ruler) return false;
    const { box } = this;
    const { left, right, top, bottom } = box.getBoundingClientRect();
    const pull = (at, from, to) => SPEED * (Number(at > to - EDGE) - Number(at < from + EDGE));
    const [x, y] = [box.scrollLeft, box.scrollTop];
    box.scrollBy(pull(clientX, left, right), pull(clientY, top, bottom));
    return x !== box.scrollLeft || y !== box.scrollTop;
  }
}
