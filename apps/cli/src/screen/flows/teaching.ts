import { makeCode } from "@hangman/challenge";
import { HOMEWORK_RULES, notice } from "@hangman/engine";
import { say } from "@hangman/messages";
import { type Plan, wordsToSet } from "@hangman/session";
import type { FullScreen } from "../full-screen.ts";
import { type Form, fillIn } from "../widgets/form.ts";
import { showToCopy } from "../widgets/reader.ts";
import { offerActions } from "./actions.ts";
import { readResults } from "./challenges.ts";
import { chooseList } from "./lists.ts";
import { firstPlan, foldedRules, plannedWords, presetField, remarksOn } from "./plan-form.ts";
import { acceptSettings } from "./settings.ts";

async function useList(app: FullScreen): Promise<void> {
  const { terminal, game } = app;
  const change = await chooseList(terminal, game);
  if (!change) return;
  await acceptSettings(app, { ...game.settings, ...change });
  if (game.listTitle !== null) app.note(notice("using-list", { title: game.listTitle }));
}

/** Its rules start as the options and the list have them, and are saved in neither. */
async function setHomework(app: FullScreen): Promise<void> {
  const { terminal, game } = app;
  const form: Form<Plan> = {
    title: say("teach-homework"),
    submit: "homework-make",
    fields: (plan) => [
      ...plannedWords(game, plan),
      presetField(plan),
      foldedRules(plan, "challenge"),
    ],
    ...remarksOn(app),
  };
  const rules = await fillIn(terminal, form, { ...firstPlan(game), ...HOMEWORK_RULES });
  if (!rules) return;
  const words = await wordsToSet(game.ports, rules);
  const title = words.title ?? form.title;
  const code = makeCode({ ...words, isList: true, rules });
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
