// Shares a result: by the share sheet, else the clipboard, else by showing it selected.

import { sentence, toast } from "./say.js";

export async function share(textarea) {
  const text = textarea.value;
  try {
    return await navigator.share({ text });
  } catch (error) {
    if (error.name === "AbortError") return; // The player closed the sheet.
  }
  try {
    await navigator.clipboard.writeText(text);
    toast(sentence("copied"));
  } catch {
    textarea.classList.remove("no-js");
    textarea.focus();
    textarea.select();
    toast(sentence("copyIt"));
  }
}
