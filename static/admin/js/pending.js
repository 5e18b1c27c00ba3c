// Fills in the page of unpublished changes, which shows a progress bar until the server has worked them out.

const waiting = document.getElementById("content-main");

async function fill() {
  const reply = await fetch(location.pathname);
  const whole = new DOMParser().parseFromString(await reply.text(), "text/html").querySelector(".pending");
  if (!whole) throw new Error(`The reply, a ${reply.status}, was another page.`);
  waiting.replaceWith(whole);
}

fill().catch(() => {
  waiting.querySelector("[role=status]").textContent = "The changes could not be loaded.";
});
