// Keeps the preview in step with the form. The server works out the shades and draws the logo, so what shows is what would be saved.

const form = document.querySelector("form.steps");
const accent = form.querySelector("input[name=accent]");
const logo = form.querySelector("input[name=logo]");
const removal = form.querySelector("input[name=remove_logo]");
const swatches = form.querySelectorAll("button[type=button]");
const games = [...form.querySelectorAll("input[name=games_on]")];
const previews = form.querySelectorAll("div.site-preview");
const TOKENS = ["--accent", "--accent-edge", "--accent-soft"];
const PAUSE_MS = 120; // A colour picker fires as fast as it is dragged.
let pause;

function note(about, text, refused = false) {
  const line = form.querySelector(`p[data-note=${about}]`);
  if (line.textContent !== text) line.textContent = text;
  line.classList.toggle("refused", refused);
}

// With no answer the preview stays as it is. Saving checks everything again.
function ask(address, options) {
  return fetch(address, options).then((reply) => reply.json()).catch(() => null);
}

function showTexts() {
  for (const part of form.querySelectorAll("[data-shows]")) {
    part.textContent = String(new FormData(form).get(part.getAttribute("data-shows"))).trim();
  }
}

async function showAccent() {
  const colour = accent.value;
  for (const swatch of swatches) swatch.setAttribute("aria-pressed", String(swatch.value === colour));
  const answer = await ask(`${form.dataset.tryAccent}?accent=${encodeURIComponent(colour)}`);
  if (!answer?.light || colour !== accent.value) return;
  for (const preview of previews) {
    for (const [place, token] of TOKENS.entries()) preview.style.setProperty(token, answer[preview.dataset.scheme][place]);
  }
  note("accent", answer.note);
}

function showWhichLogo() {
  const kept = removal?.checked ? "original" : "saved";
  const which = logo.files.length ? "chosen" : kept;
  for (const one of form.querySelectorAll("[data-logo]")) one.toggleAttribute("hidden", one.getAttribute("data-logo") !== which);
}

function tryLogo(file) {
  if (file.size > Number(form.dataset.logoBytes)) return { error: form.dataset.tooLarge };
  const body = new FormData();
  body.set("csrfmiddlewaretoken", form.querySelector("input[name=csrfmiddlewaretoken]").value);
  body.set("logo", file);
  return ask(form.dataset.tryLogo, { method: "POST", body });
}

// On a canvas, since the Content Security Policy allows a picture no data: or blob: address.
async function drawLogo(png) {
  const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
  for (const canvas of form.querySelectorAll("canvas")) {
    Object.assign(canvas, { width: picture.width, height: picture.height });
    canvas.getContext("2d").drawImage(picture, 0, 0);
  }
}

async function showLogo() {
  const [file] = logo.files;
  note("logo", file ? "Reading the logo…" : "");
  const answer = file && (await tryLogo(file));
  if (file !== logo.files[0]) return;
  if (answer?.error) logo.value = "";
  if (answer?.png) await drawLogo(answer.png);
  note("logo", answer?.error ?? answer?.note ?? "", Boolean(answer?.error));
  showWhichLogo();
}

function checkGames() {
  games[0].setCustomValidity(games.some((game) => game.checked) ? "" : "Keep at least one game on.");
}

for (const swatch of swatches) {
  swatch.hidden = false;
  swatch.addEventListener("click", () => {
    accent.value = swatch.value;
    showAccent();
  });
}

accent.addEventListener("input", () => {
  clearTimeout(pause);
  pause = setTimeout(showAccent, PAUSE_MS);
});
logo.addEventListener("change", showLogo);
removal?.addEventListener("change", showWhichLogo);
form.addEventListener("input", showTexts);
for (const game of games) game.addEventListener("change", checkGames);

// After Back or a reload, the browser puts back what was typed.
addEventListener("pageshow", () => {
  for (const show of [showTexts, showAccent, showLogo]) show();
});
