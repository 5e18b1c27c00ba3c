// The teacher's page: copies or shares the pupils' link.

import { copy, share } from "../../../js/share.js";

const link = document.querySelector("textarea#mk-link");
const copyButton = document.getElementById("mk-copy");
const shareButton = document.getElementById("mk-share");
const copyLink = () => copy(link, copyButton.dataset);

link.addEventListener("click", () => link.select());
copyButton.addEventListener("click", copyLink);
shareButton.hidden = !navigator.share;
shareButton.addEventListener("click", () => share({ title: document.querySelector("h1").textContent, url: link.value }, copyLink));
