// Drops the second tap of a double tap on any form that loads a new page. The admin uses it too.

const PATIENCE_MS = 10_000; // After this, the player means to try again.
let last = null;

addEventListener("submit", (event) => {
  const { target, submitter, timeStamp } = event;
  if (event.defaultPrevented || !(target instanceof HTMLFormElement && target.matches("[method=post]"))) return;
  const isRepeat = last?.target === target && last.submitter === submitter && timeStamp - last.timeStamp < PATIENCE_MS;
  if (isRepeat) event.preventDefault();
  else last = { target, submitter, timeStamp };
});

for (const type of ["input", "pageshow"]) addEventListener(type, () => { last = null; });
