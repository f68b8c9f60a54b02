export function download(name: string, type: string, parts: BlobPart[]): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(parts, { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A title may hold anything, but a file's name may not. */
export function fileNameFor(title: string, extension: string): string {
  const safe = [...title.replace(/[^\p{L}\p{M}\p{N}()'-]+/gu, " ").trim()].slice(0, 60).join("");
  return `${safe || "hangman"}.${extension}`;
}
