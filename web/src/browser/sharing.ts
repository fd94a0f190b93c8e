/**
 * Hands things out of the app: a link to the share sheet or the clipboard, and a file to download.
 */

export const canShare = "share" in navigator;

/** Opens the device's share sheet, or else copies the link. False if it could do neither. */
export function shareLink(url: string, text: string, copied = url): boolean {
  if (!canShare) return copy(copied);
  // Closing the share sheet rejects, and needs no answer.
  navigator.share({ text, url }).catch(() => {});
  return true;
}

/** Copies text with `execCommand`, because plain HTTP has no clipboard API. */
function copy(url: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const field = document.body.appendChild(document.createElement("input"));
  Object.assign(field.style, { position: "fixed", top: "0", opacity: "0" });
  field.readOnly = true;
  field.value = url;
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, url.length);
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus();
  return copied;
}

const LONG_ENOUGH_MS = 60_000;

/** Hands a file to the browser as a download. A plain type stops it from changing the name. */
export function saveFile(name: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LONG_ENOUGH_MS);
}
