// Shares text: by the share sheet, else the clipboard, else by showing it selected.

import { sentence, toast } from "./say.js";

/** @param {HTMLTextAreaElement} field */
export async function copy(field, { copied = sentence("copied"), selected = sentence("copyIt") } = {}) {
  try {
    await navigator.clipboard.writeText(field.value);
    toast(copied);
  } catch {
    field.classList.remove("no-js");
    field.focus();
    field.select();
    toast(selected);
  }
}

/** @param {ShareData} data */
export async function share(data, otherwise) {
  try {
    await navigator.share(data);
  } catch (error) {
    if (error.name !== "AbortError") otherwise(); // An abort is the player closing the sheet.
  }
}
