import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const TERMINAL_PARTS = ["terminal.ftl", "commands.ftl"];
/** Any package may refuse with these, also from a worker or a script that loads later. */
const SHARED_PARTS = ["game.ftl", "words.ftl"];

type Messages = Map<string, string>;

/** Each message's Fluent text by its id, without the comments. */
function messagesIn(folder: string, isWanted: (part: string) => boolean): Messages {
  const texts = readdirSync(folder)
    .filter(isWanted)
    .map((part) => readFileSync(join(folder, part), "utf8").replace(/^#.*/gm, ""))
    .flatMap((text) => text.split(/^(?=[\w-]+ *=)/m))
    .map((text) => text.trim())
    .filter(Boolean);
  return new Map(texts.map((text) => [text.slice(0, text.search(/ *=/)), text]));
}

/** Two files a language: what the first script can say, and the rest. Without a script, all is first. */
function catalogueFiles(root: string, script?: string): Map<string, string> {
  const isForWeb = (part: string): boolean => !TERMINAL_PARTS.includes(part);
  const english = messagesIn(join(root, "en"), isForWeb);
  const shared = messagesIn(join(root, "en"), (part) => SHARED_PARTS.includes(part));
  const named = new Set(script?.match(/(?<=["`])[\w-]+(?=["`])/g) ?? english.keys());
  const files = new Map<string, string>();
  for (const language of readdirSync(root)) {
    // A message that is not yet translated shows in English.
    const messages = new Map([...english, ...messagesIn(join(root, language), isForWeb)]);
    const quoted = new Set([...messages.values()].join().match(/(?<=\{ *)[\w-]+/g));
    const stages = { first: "", rest: "" };
    for (const [id, text] of messages) {
      stages[shared.has(id) || named.has(id) || quoted.has(id) ? "first" : "rest"] += `${text}\n`;
    }
    for (const [stage, text] of Object.entries(stages)) files.set(`${language}-${stage}.txt`, text);
  }
  return files;
}

/** The page names one folder for all languages, so no script grows when one is added. */
export function catalogues(root: string): Plugin {
  let folder = "messages";
  return {
    name: "catalogues",
    configureServer({ middlewares }) {
      middlewares.use(`/${folder}`, ({ url = "" }, response) => {
        response.end(catalogueFiles(root).get(url.slice(1)));
      });
    },
    generateBundle(_, bundle) {
      const entry = Object.values(bundle).find((file) => file.type === "chunk" && file.isEntry);
      const files = [...catalogueFiles(root, entry?.type === "chunk" ? entry.code : undefined)];
      const hash = createHash("sha256").update(files.join()).digest("hex").slice(0, 8);
      folder = `assets/messages-${hash}`;
      for (const [name, source] of files) {
        this.emitFile({ type: "asset", fileName: `${folder}/${name}`, source });
      }
    },
    transformIndexHtml: () => [
      { tag: "meta", attrs: { name: "catalogues", content: folder }, injectTo: "head" },
    ],
  };
}
