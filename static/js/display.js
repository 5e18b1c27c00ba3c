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

function follow() {
  const saved = document.cookie.match(/(?:^|; )display=([^;]+)/)?.[1] ?? "";
  for (const name of ["theme", "contrast", "motion"]) display(name, saved.match(`${name}-([a-z]+)`)?.[1] ?? "system");
}

// Back and the offline page come from a cache, and another tab may have chosen.
addEventListener("pageshow", follow);
document.addEventListener("visibilitychange", follow);
follow();
