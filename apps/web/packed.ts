import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build, normalizePath, type Plugin, type Rolldown } from "vite";
import { type PackedTexts, packedPage } from "../../packages/activity/src/page.ts";
import { notices } from "./notices.ts";
import type { Texts } from "./texts.ts";

const sourceOf = (file: string): string => normalizePath(join(import.meta.dirname, "src", file));

/** Each module that needs a site around it, and what takes its place. */
const IN_A_FILE = {
  "platform/fetch-text.ts": "packed/fetch-text.ts",
  "platform/updates.ts": "packed/updates.ts",
  "workers/channel.ts": "packed/rpc.ts",
  "workers/rpc.ts": "packed/rpc.ts",
};
const IN_AN_ACTIVITY = {
  ...IN_A_FILE,
  "platform/banks.ts": "activity/banks.ts",
  "routes.ts": "activity/routes.ts",
};
const BUILDS = {
  file: { entry: "main.tsx", standIns: IN_A_FILE },
  activity: { entry: "activity/main.ts", standIns: IN_AN_ACTIVITY },
};
const NEW_WORKER = /new Worker\(new URL\((".+?"), import\.meta\.url\), \{ type: "module" \}\)/;

const standIn = ([module, other]: [string, string]): Plugin => ({
  name: `stand-in for ${module}`,
  load: { filter: { id: sourceOf(module) }, handler: () => `export * from "${sourceOf(other)}";` },
});

const workersInPage: Plugin = {
  name: "workers-in-page",
  enforce: "pre",
  transform: {
    filter: { code: NEW_WORKER },
    handler: (code) => code.replace(NEW_WORKER, "import($1)"),
  },
};

const asText = (source: string | Uint8Array): string => Buffer.from(source).toString();

/** One script and one style sheet, with the typeface inside. */
async function bundle(mode: keyof typeof BUILDS): Promise<PackedTexts> {
  const { entry, standIns } = BUILDS[mode];
  const { output } = (await build({
    configFile: false,
    root: import.meta.dirname,
    mode,
    logLevel: "error",
    define: { BANKS_FOLDER: '"banks"', MESSAGES_FOLDER: '"messages"' },
    plugins: [...Object.entries(standIns).map(standIn), workersInPage, notices().page],
    build: {
      write: false,
      modulePreload: false,
      cssCodeSplit: false,
      assetsInlineLimit: () => true,
      reportCompressedSize: false,
      rolldownOptions: {
        input: sourceOf(entry),
        // So that what an activity never shows is left out.
        optimization: { inlineConst: { mode: "all", pass: 3 } },
        output: { codeSplitting: false },
      },
    },
  })) as Rolldown.RolldownOutput;
  const [{ code }, ...files] = output;
  const asset = (ending: string): string =>
    asText(
      (files.find(({ fileName }) => fileName.endsWith(ending)) as Rolldown.OutputAsset).source,
    );
  if (files.length > 2) throw new Error(`Not packed: ${files.map(({ fileName }) => fileName)}`);
  const icon = readFileSync(join(import.meta.dirname, "public/icon.svg"), "base64");
  const head = `<link rel="icon" href="data:image/svg+xml;base64,${icon}"><style>${asset(".css")}</style>`;
  return { head, script: code, notice: asset("NOTICE.txt") };
}

const inFolder = (folder: string, texts: Texts): PackedTexts =>
  Object.fromEntries([...texts].map(([name, text]) => [`${folder}/${name}`, text]));

/** Adds `hangman.html` to the site, and `activity.txt`, from which activities are made. */
export function packedFiles(banks: () => Texts, catalogues: () => Texts): Plugin {
  const kit = async (): Promise<string> =>
    JSON.stringify({
      ...(await bundle("activity")),
      ...inFolder("messages", catalogues()),
    });
  return {
    name: "packed-files",
    configureServer({ middlewares }) {
      middlewares.use("/src/activity.txt", async (_, response) => response.end(await kit()));
    },
    async generateBundle() {
      const [app, activity] = await Promise.all([bundle("file"), kit()]);
      const texts = { ...inFolder("banks", banks()), ...inFolder("messages", catalogues()) };
      const page = packedPage({ ...app, ...texts, "../activity": activity });
      this.emitFile({ type: "asset", fileName: "activity.txt", source: activity });
      this.emitFile({ type: "asset", fileName: "hangman.html", source: page });
    },
  };
}
