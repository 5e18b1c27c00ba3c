// Values that the browser keeps. Storage can be off or full, and the site goes on without.

/** One value, kept as JSON unless another format is given. @param {"localStorage" | "sessionStorage"} place */
export function stored(place, key, { parse = JSON.parse, stringify = JSON.stringify } = {}) {
  return {
    read() {
      try {
        return parse(window[place].getItem(key));
      } catch {
        return null;
      }
    },
    /** Null removes it. */
    write(value) {
      try {
        if (value === null) window[place].removeItem(key);
        else window[place].setItem(key, stringify(value));
      } catch {}
    },
  };
}
