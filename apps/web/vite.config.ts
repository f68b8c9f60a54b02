import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { catalogueTexts } from "./catalogues.ts";
import { notices } from "./notices.ts";
import { packedFiles } from "./packed.ts";
import { bankTexts, type Texts, textFolder } from "./texts.ts";

const PAPER = "#fbf4e6";
/** Only a room needs it, and a room needs its server, so it is not kept for offline use. */
const SOCKET = { name: "socket", test: /node_modules.@?(socket|engine)\.io/ };

const pathTo = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

const credits = notices();
const banks = (): Texts => bankTexts(pathTo("../../packages/words/banks"));
const catalogues = (): Texts => catalogueTexts(pathTo("../../packages/messages/catalogues"));

export default defineConfig({
  base: "./",
  build: {
    assetsInlineLimit: 0,
    // The list of what to preload would weigh on the first script, and later ones are soon cached.
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: {
      output: {
        // One script for the first load, where each lazy page would otherwise split off what it shares.
        codeSplitting: { groups: [{ name: "game", tags: ["$initial"] }, SOCKET] },
      },
    },
  },
  worker: {
    format: "es",
    plugins: () => [credits.worker],
  },
  plugins: [
    credits.page,
    textFolder("banks", banks),
    textFolder("messages", catalogues),
    packedFiles(banks, catalogues),
    VitePWA({
      strategies: "injectManifest",
      srcDir: "offline",
      filename: "sw.ts",
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: {
        rollupFormat: "iife",
        globPatterns: ["**/*.{html,js,css,txt,woff2,svg,png}"],
        globIgnores: [`assets/${SOCKET.name}-*.js`, "hangman.html"],
        maximumFileSizeToCacheInBytes: 8 * 1024 * 1024,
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
