import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin, type Rolldown } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { catalogues } from "./catalogues.ts";
import { notices } from "./notices.ts";
import { IN_COLUMNS, transposed } from "./src/platform/transpose.ts";

const PAPER = "#fbf4e6";
/** Only a room needs it, and a room needs its server, so it is not kept for offline use. */
const SOCKET = { name: "socket", test: /node_modules.@?(socket|engine)\.io/ };
const THEMED_BANK = /^[a-z]{2,3}\.tsv$/;

/** Every static host knows `.txt` and compresses it, which is not true of `.tsv`. */
function assetFileNames({ names }: Rolldown.PreRenderedAsset): string {
  const [name = ""] = names;
  if (THEMED_BANK.test(name)) return `assets/[name]-[hash]${IN_COLUMNS}`;
  return `assets/[name]-[hash]${name.endsWith(".tsv") ? ".txt" : "[extname]"}`;
}

const banksInColumns: Plugin = {
  name: "banks-in-columns",
  generateBundle: {
    // After the workers have added their copies of the same files.
    order: "post",
    handler(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== "asset" || !file.fileName.endsWith(IN_COLUMNS)) continue;
        file.source = transposed(Buffer.from(file.source).toString());
      }
    },
  },
};

const pathTo = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

// The typeface does not pass through the bundler as a module.
const credits = notices(pathTo("../../NOTICE.md"), [pathTo("node_modules/@fontsource/nunito")]);

export default defineConfig({
  base: "./",
  resolve: {
    alias: {
      "~banks": pathTo("../../packages/words/banks"),
    },
  },
  build: {
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      output: {
        assetFileNames,
        // One script for the first load, where each lazy page would otherwise split off what it shares.
        codeSplitting: { groups: [{ name: "game", tags: ["$initial"] }, SOCKET] },
      },
    },
  },
  worker: {
    format: "es",
    plugins: () => [credits.worker],
    rolldownOptions: { output: { assetFileNames } },
  },
  plugins: [
    credits.page,
    banksInColumns,
    catalogues(pathTo("../../packages/messages/catalogues")),
    VitePWA({
      strategies: "injectManifest",
      srcDir: "offline",
      filename: "sw.ts",
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: {
        rollupFormat: "iife",
        globPatterns: ["**/*.{html,js,css,txt,woff2,svg,png}"],
        globIgnores: [`assets/${SOCKET.name}-*.js`],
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
