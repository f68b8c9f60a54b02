import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { activityPage, scormPackage } from "@hangman/activity";
import { makeCode, parseCode } from "@hangman/challenge";
import { excerpt, InputError } from "@hangman/engine";
import { say, uiLanguage } from "@hangman/messages";
import { COMMON_OPTIONS } from "../arguments/commands.ts";
import type { Invocation } from "../arguments/invocation.ts";
import { print } from "../line/output.ts";
import { siteFolder } from "../site-server.ts";

import { saveAs } from "../storage/named-file.ts";
import { challengeCode, namesWords } from "./challenge.ts";

const MAKERS = new Map([
  [".html", activityPage],
  [".htm", activityPage],
  [".zip", scormPackage],
]);

/** Null for the whole game. */
async function codeToPack(invocation: Invocation): Promise<string | null> {
  const { options } = invocation;
  const { code, "hand-in": handIn } = options;
  if (namesWords(options) && code === undefined)
    return challengeCode({ ...invocation, operands: [] });
  const needNoList: readonly string[] = [
    ...COMMON_OPTIONS,
    "code",
    "yes",
    ...(code ? ["hand-in"] : []),
  ];
  const idle = Object.keys(options).findLast((name) => !needNoList.includes(name));
  if (idle) throw new InputError("pack-needs-list", { name: idle });
  if (code === undefined) return null;
  const challenge = parseCode(code);
  return makeCode({ ...challenge, handIn: handIn ?? challenge.handIn });
}

export async function pack(invocation: Invocation): Promise<void> {
  const [path = ""] = invocation.operands;
  const shown = excerpt(path, 200);
  const make = MAKERS.get(extname(path).toLowerCase());
  if (!make) throw new InputError("pack-bad-ending", { path: shown });
  const code = await codeToPack(invocation);
  if (code === null && make === scormPackage) throw new InputError("pack-needs-activity");
  invocation.host.prepareWeb();
  const built = readFileSync(join(siteFolder(), code ? "activity.txt" : "hangman.html"), "utf8");
  const content = code ? make(built, { code, ui: uiLanguage() }) : built;
  await saveAs(path, content, { yes: invocation.options.yes, isPublic: true });
  print(say(make === scormPackage ? "pack-wrote-package" : "pack-wrote-page", { path: shown }));
}
