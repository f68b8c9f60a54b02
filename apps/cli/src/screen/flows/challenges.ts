import { makeCode, parseCode } from "@hangman/challenge";
import { classReport } from "@hangman/classroom";
import { checkedEntry } from "@hangman/engine";
import { say } from "@hangman/messages";
import { remarkText } from "@hangman/messages/classroom";
import { resultsIn } from "../../storage/results-file.ts";
import { classLines } from "../../text/class-report.ts";
import type { FullScreen } from "../full-screen.ts";
import { askUntilValid } from "../widgets/question.ts";
import { showText, showToCopy } from "../widgets/reader.ts";
import { clueQuestion } from "../widgets/secret-word.ts";
import { offerActions } from "./actions.ts";
import { pathOf } from "./typed-path.ts";

function isCutShort(typed: string): boolean {
  try {
    parseCode(typed);
    return false;
  } catch {
    return true;
  }
}

async function playCode(app: FullScreen, title: string): Promise<void> {
  const question = { title, lines: [say("code-question")], prompt: say("code-prompt"), isCutShort };
  const code = await askUntilValid(app.terminal, question, (typed) => makeCode(parseCode(typed)));
  if (code !== null) await app.send({ type: "challenge", code });
}

async function setWord(
  { terminal, game, printedOnExit }: FullScreen,
  title: string,
): Promise<void> {
  const entry = await askUntilValid(
    terminal,
    {
      title,
      lines: [say("challenge-question")],
      prompt: say("challenge-word-prompt"),
      hidden: true,
    },
    (text) => checkedEntry({ text, clue: null, category: null }),
  );
  if (!entry) return;
  const challenge = { title: null, isList: false, lang: game.settings.lang, rules: game.settings };
  const code = await askUntilValid(terminal, clueQuestion(title), (clue) =>
    makeCode({ ...challenge, entries: [{ ...entry, clue }] }),
  );
  if (code === null) return;
  terminal.copy(code);
  printedOnExit.set(code, say("challenge-on-exit", { code }));
  await showToCopy(terminal, title, [
    say("challenge-send"),
    "",
    code,
    "",
    say("challenge-either-app"),
  ]);
}

export async function readResults({ terminal }: FullScreen): Promise<void> {
  const title = say("challenge-results");
  const question = { title, lines: [say("results-question")], prompt: say("results-prompt") };
  const report = await askUntilValid(terminal, question, async (typed) =>
    classReport(await resultsIn(pathOf(typed))),
  );
  if (!report) return;
  const remarks = report.remarks.flatMap((remark) => ["", remarkText(remark)]);
  await showText(terminal, title, () => [...classLines(report), ...remarks]);
}

export function challenges(app: FullScreen): Promise<void> {
  return offerActions(app, say("caption-challenge"), [
    ["challenge-play", playCode],
    ["challenge-set", setWord],
    ["challenge-results", readResults],
  ]);
}
