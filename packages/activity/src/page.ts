import { base64 } from "@scure/base";
import { gzipSync, strToU8 } from "fflate/browser";

/** All that a packed page holds, by name. It shows its `head`, and runs its `script`. */
export type PackedTexts = Readonly<Record<string, string>>;

const UNPACK = `
try {
  const bytes = Uint8Array.from(atob(packed.textContent), (byte) => byte.charCodeAt(0));
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  globalThis.PACKED = await new Response(json).json();
  packed.remove();
  document.head.insertAdjacentHTML("beforeend", PACKED.head);
  document.head.append(Object.assign(document.createElement("script"), { type: "module", text: PACKED.script }));
} catch {
  unloaded.hidden = false;
}`;

/** A page that needs no other file. Its texts are in base64, so none can be taken for markup. */
export function packedPage(texts: PackedTexts): string {
  const packed = base64.encode(gzipSync(strToU8(JSON.stringify(texts)), { mtime: 0 }));
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Hangman</title>
<script type="module">${UNPACK}</script>
<body>
<noscript>Download this file, and open it in a browser with JavaScript.</noscript>
<p id="unloaded" hidden>This file is damaged, or needs a newer browser.</p>
<div id="app"></div>
<script id="packed" type="text/plain">${packed}</script>
</html>
`;
}
