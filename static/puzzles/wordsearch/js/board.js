// The grid as the player sees and hears it. It knows no rules and no answers.

import { sentence } from "../../../js/say.js";
import { between, inLine, parseCell } from "./lines.js";

export class Board {
  constructor(grid, lines) {
    this.grid = grid;
    this.lines = lines;
    this.cells = [...grid.children].map((row) => [...row.children]);
    this.size = this.cells.length;
    this.playable = [...grid.querySelectorAll("[data-cell]")].map((cell) => parseCell(cell.dataset.cell));
    this.makeCurrent(this.playable[0]);
  }

  at = (/** @type {number[]} */ [row, column]) => this.cells[row][column];
  /** Whether a cell is on the grid, and inside its shape. */
  has = (/** @type {number[]} */ [row, column]) => Boolean(this.cells[row]?.[column]?.dataset.cell);
  joins = (start, end) => inLine(start, end) && between(start, end).every(this.has);
  letter = (cell) => this.at(cell).firstElementChild;
  spell = (start, end) => between(start, end).map((cell) => this.letter(cell).textContent).join("");

  /** A pointer's place, in cells, with each cell's centre at whole numbers. */
  pointAt({ clientX, clientY }) {
    const { top, left, width, height } = this.grid.getBoundingClientRect();
    return [(clientY - top) / height, (clientX - left) / width].map((part) => part * this.size - 0.5);
  }

  nearest = (point) => point.map((at) => Math.max(0, Math.min(this.size - 1, Math.round(at))));

  /** How far a straight line gets before it leaves the shape. */
  reach(start, end) {
    const cells = between(start, end);
    const gap = cells.findIndex((cell) => !this.has(cell));
    return gap < 0 ? end : cells[gap - 1];
  }

  /** The grid is one tab stop: this cell. */
  makeCurrent(cell) {
    if (this.current) this.at(this.current).tabIndex = -1;
    this.current = cell;
    this.at(cell).tabIndex = 0;
  }

  /** Show the line in hand, or none. */
  select(start, end = start) {
    for (const cell of this.grid.querySelectorAll("[aria-selected]")) cell.removeAttribute("aria-selected");
    this.trace?.remove();
    if (!start) return;
    for (const cell of between(start, end)) this.at(cell).setAttribute("aria-selected", "true");
    this.trace = this.drawLine("ws-trace", start, end);
  }

  drawLine(kind, [y1, x1], [y2, x2]) {
    const line = document.createElementNS("http://www.w3.org/2000/svg", "line");
    for (const [name, value] of Object.entries({ class: kind, x1, y1, x2, y2 })) line.setAttribute(name, value);
    return this.lines.appendChild(line);
  }

  /** Bring each cell's class and spoken label into line with the marks that the server drew. */
  describe(marks) {
    const notes = new Map(this.playable.map((cell) => [this.at(cell), []]));
    const found = new Set();
    for (const { dataset } of marks.querySelectorAll("[data-ends]")) {
      for (const cell of between(...dataset.ends.split(" ").map(parseCell)).map(this.at)) {
        notes.get(cell).push(sentence("inWord", dataset));
        found.add(cell);
      }
    }
    for (const { dataset } of marks.querySelectorAll("[data-start]")) {
      notes.get(this.at(parseCell(dataset.start))).push(sentence("startsWord", dataset));
    }
    for (const { dataset } of marks.querySelectorAll("[data-spare]")) {
      const cell = this.at(parseCell(dataset.spare));
      notes.get(cell).push(sentence("inMessage"));
      found.add(cell);
    }
    for (const [cell, extra] of notes) {
      // With no row or column, since a screen reader says those itself.
      const label = [cell.firstElementChild.textContent, ...extra].join(", ");
      if (cell.getAttribute("aria-label") !== label) cell.setAttribute("aria-label", label);
      cell.classList.toggle("found", found.has(cell));
    }
  }
}
