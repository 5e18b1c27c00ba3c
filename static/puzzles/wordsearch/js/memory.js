// Small things that the browser keeps. Storage can be off or full, and the game goes on without.

/** `place` is "localStorage" or "sessionStorage". */
export function memory(place, name) {
  const key = `wordsearch:${name}`;
  return {
    read() {
      try {
        return JSON.parse(window[place].getItem(key));
      } catch {
        return null;
      }
    },
    write(value) {
      try {
        window[place].setItem(key, JSON.stringify(value));
      } catch {}
    },
  };
}
