import { makeCode } from "@hangman/challenge";
import { notice, pickRules, type Rules } from "@hangman/engine";
import { cueText, say } from "@hangman/messages";
import { type Settings, wordsFor } from "@hangman/session";
import type { LocalGame } from "../../local-game.ts";
import type { Message } from "../drawing/frame.ts";
import type { FullScreen } from "../full-screen.ts";
import { type Field, fillIn } from "../widgets/form.ts";
import { showToCopy } from "../widgets/reader.ts";
import { offerActions } from "./actions.ts";
import { readResults } from "./challenges.ts";
import { chooseList } from "./lists.ts";
import { ruleFields } from "./rule-fields.ts";
import { acceptSettings, languageField } from "./settings.ts";

type Homework = Settings & Rules<"challenge">;

async function useList(app: FullScreen): Promise<void> {
  const { terminal, game } = app;
  const change = await chooseList(terminal, game);
  if (!change) return;
  await acceptSettings(app, { ...game.settings, ...change });
  if (game.listTitle !== null) app.note(notice("using-list", { title: game.listTitle }));
}

async function codeFor({ ports }: LocalGame, homework: Homework): Promise<string> {
  const { pool: entries, list, lang } = await wordsFor(ports, homework);
  return makeCode({ entries, title: list?.title ?? null, isList: true, lang, rules: homework });
}

/** Its rules start as the options and the list have them, and are saved in neither. */
async function setHomework(app: FullScreen): Promise<void> {
  const { terminal, game } = app;
  if (game.listTitle === null) await useList(app);
  const title = game.listTitle;
  if (title === null) return;
  const fields = (homework: Homework): Field<Homework>[] => [
    languageField(homework),
    ...ruleFields("challenge", homework),
  ];
  const { entries } = game.listNamed(game.settings.list) ?? {};
  function takeMessage(homework: Homework): Message | undefined {
    const text = cueText(homework, entries);
    return app.takeMessage() ?? (text === null ? undefined : { text, tone: "notice" });
  }
  const form = { title, submit: "homework-make", fields, takeMessage } as const;
  const own = pickRules(game.listNamed(game.settings.list) ?? {}, "list");
  const homework = await fillIn<Homework>(terminal, form, { ...game.settings, ...own });
  if (!homework) return;
  const code = await codeFor(game, homework);
  app.copy(code);
  app.printedOnExit.set(code, say("challenge-on-exit", { code }));
  await showToCopy(terminal, title, [say("homework-how"), "", code], app.takeMessage());
}

/** A server outlives any one game, so it has a command of its own. */
function explainRooms({ terminal }: FullScreen): Promise<void> {
  return showToCopy(terminal, say("teach-room"), [
    say("teach-room-serve"),
    "",
    "  hangman serve --host 0.0.0.0",
    "",
    say("teach-room-host"),
    "",
    "  hangman host --server URL --words FILE",
  ]);
}

export function teach(app: FullScreen): Promise<void> {
  return offerActions(app, say("title-teachers"), [
    ["teach-list", useList],
    ["teach-homework", setHomework],
    ["challenge-results", readResults],
    ["teach-room", explainRooms],
  ]);
}
