import { fileURLToPath } from "node:url";
import { defineConfig, type Rolldown } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { notices } from "./notices.ts";

const PAPER = "#fbf4e6";

/** Every static host knows `.txt` and compresses it, which is not true of `.tsv`. */
function assetFileNames({ names }: Rolldown.PreRenderedAsset): string {
  return `assets/[name]-[hash]${names[0]?.endsWith(".tsv") ? ".txt" : "[extname]"}`;
}

const pathTo = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

// Neither the typeface nor the service worker's runtime passes through the bundler as a module.
const credits = notices(pathTo("../../NOTICE.md"), [
  pathTo("node_modules/@fontsource/nunito"),
  pathTo("node_modules/workbox-window"),
]);

export default defineConfig({
  base: "./",
  resolve: {
    alias: { "~banks": pathTo("../../packages/words/banks") },
  },
  build: {
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: { output: { assetFileNames } },
  },
  worker: {
    format: "es",
    plugins: () => [credits.worker],
    rolldownOptions: { output: { assetFileNames } },
  },
  plugins: [
    credits.page,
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
