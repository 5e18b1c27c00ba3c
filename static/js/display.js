// Applies the theme, contrast and motion settings. The server does too, but a page may have been drawn before they changed.

const HIGH_CONTRAST = { system: "(prefers-contrast: more)", standard: "not all", high: "all" };

export function display(name, value) {
  document.documentElement.dataset[name] = value;
  if (name === "contrast" && value in HIGH_CONTRAST) document.querySelector("link#high-contrast").media = HIGH_CONTRAST[value];
  if (name !== "theme") return;
  for (const colour of document.querySelectorAll("meta[data-scheme]")) {
    const { scheme } = colour.dataset;
    colour.media = { system: `(prefers-color-scheme: ${scheme})`, [scheme]: "all" }[value] ?? "not all";
  }
}

const saved = () => document.cookie.match(/(?:^|; )display=([^;]+)/)?.[1] ?? "";

/** Applies a choice, and keeps it beside the others in the cookie. */
export function choose(name, value) {
  const others = saved().split(".").filter((part) => part && !part.startsWith(name));
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is newer than the supported browsers.
  document.cookie = `display=${[...others, `${name}-${value}`].join(".")}; path=/; max-age=${400 * 24 * 3600}; samesite=lax`;
  display(name, value);
}

function follow() {
  for (const name of ["theme", "contrast", "motion"]) {
    const value = saved().match(`${name}-([a-z]+)`)?.[1] ?? "system";
    display(name, value);
    for (const radio of document.querySelectorAll(`input[type=radio][name=${name}][value=${value}]`)) radio.checked = true;
  }
}

// Back and the offline page come from a cache, and another tab may have chosen.
addEventListener("pageshow", follow);
document.addEventListener("visibilitychange", follow);
follow();
