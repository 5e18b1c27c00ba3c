// The board's geometry. Cells are numbers from 0 to 63, in reading order.

export const SIZE = 8;
export const CELLS = [...Array(SIZE * SIZE).keys()];
export const rowOf = (cell) => Math.floor(cell / SIZE);
export const columnOf = (cell) => cell % SIZE;
export const cellAt = (row, column) => row * SIZE + column;
export const cellOf = ({ dataset }) => cellAt(Number(dataset.row), Number(dataset.column));
export const clamp = (place) => Math.min(Math.max(place, 0), SIZE - 1);

export const touching = (one, other) =>
  Math.max(Math.abs(rowOf(one) - rowOf(other)), Math.abs(columnOf(one) - columnOf(other))) === 1;

/** Up to `most` paths that spell the word, in reading order. A null letter is out of play. */
export function pathsOf(word, letters, most = 40) {
  const paths = [];
  const extend = (path) => {
    if (path.length === word.length) return paths.push(path);
    for (const cell of CELLS) {
      const fits = letters[cell] === word[path.length] && !path.includes(cell);
      if (fits && paths.length < most && (!path.length || touching(path.at(-1), cell))) {
        extend([...path, cell]);
      }
    }
  };
  if (word) extend([]);
  return paths;
}
