import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin, type Rolldown } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const PAPER = "#fbf4e6";

/** Every static host knows `.txt` and compresses it, which is not true of `.tsv`. */
function assetFileNames({ names }: Rolldown.PreRenderedAsset): string {
  return `assets/[name]-[hash]${names[0]?.endsWith(".tsv") ? ".txt" : "[extname]"}`;
}

const pathTo = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** The built folder is passed on alone, so it carries the notices of its words and its typeface. */
const notices: Plugin = {
  name: "notices",
  generateBundle(): void {
    const texts = ["node_modules/@fontsource/nunito/LICENSE"].map((file) =>
      readFileSync(pathTo(file), "utf8"),
    );
    // The byte order mark names the encoding on hosts that do not.
    const source = `\uFEFF${texts.join("\n# The Nunito typeface\n\n")}`;
    this.emitFile({ type: "asset", fileName: "NOTICE.txt", source });
  },
};

export default defineConfig({
  base: "./",
  resolve: {
    alias: { "~banks": pathTo("../../packages/words/banks") },
  },
  build: {
    assetsInlineLimit: 0,
    license: { fileName: "LICENSES.txt" },
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: { output: { assetFileNames } },
  },
  worker: { format: "es", rolldownOptions: { output: { assetFileNames } } },
  plugins: [
    notices,
    VitePWA({
      // A new worker waits until src/platform/updates.ts finds that no round is open.
      registerType: "prompt",
      injectRegister: false,
      includeManifestIcons: false,
      workbox: {
        globPatterns: ["**/*.{html,js,css,txt,woff2,svg,png}"],
        maximumFileSizeToCacheInBytes: 8 * 1024 * 1024,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
      manifest: {
        name: "Hangman",
        short_name: "Hangman",
        description: "Guess the word, one letter at a time.",
        theme_color: PAPER,
        background_color: PAPER,
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
    }),
  ],
});
