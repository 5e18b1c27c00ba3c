// Copies or shares the pupils' link.

import { toast } from "../../../js/say.js";

const link = document.getElementById("mk-link");
const copy = document.getElementById("mk-copy");
const share = document.getElementById("mk-share");

async function copyLink() {
  try {
    await navigator.clipboard.writeText(link.value);
    toast(copy.dataset.copied);
  } catch {
    link.focus();
    link.select();
    toast(copy.dataset.selected);
  }
}

link.addEventListener("click", () => link.select());
copy.addEventListener("click", copyLink);
share.hidden = !navigator.share;
share.addEventListener("click", async () => {
  try {
    await navigator.share({ title: document.querySelector("h1").textContent, url: link.value });
  } catch (error) {
    if (error.name !== "AbortError") copyLink();
  }
});
