// Slides each row of the standings from where it was to where it is.

import { animate } from "../../../js/motion.js";

const rows = () => [...document.querySelectorAll("#room-standings > li")];

/** Notes where the rows are. Gives a function to call once they have changed. */
export function beforeChange() {
  const were = new Map(rows().map((row) => [row.id, row.getBoundingClientRect()]));
  return () => {
    for (const row of rows()) {
      const [was, is] = [were.get(row.id), row.getBoundingClientRect()];
      if (!was || (was.x === is.x && was.y === is.y)) continue;
      animate(row, { translate: [`${was.x - is.x}px ${was.y - is.y}px`, "0 0"] }, { duration: 600, easing: "ease-in-out" });
    }
  };
}
