import { makeCode } from "@hangman/challenge";
import { ALL_MISS_LIMITS, notice } from "@hangman/engine";
import { say } from "@hangman/messages";
import { DEFAULT_MISSES, type Settings, wordsFor } from "@hangman/session";
import type { LocalGame } from "../../local-game.ts";
import type { FullScreen } from "../full-screen.ts";
import { type Field, fillIn, picked, toggled } from "../widgets/form.ts";
import { showToCopy } from "../widgets/reader.ts";
import { offerActions } from "./actions.ts";
import { readResults } from "./challenges.ts";
import { chooseList } from "./lists.ts";
import { timeField } from "./match-form.ts";
import { acceptSettings, settingFields } from "./settings.ts";

type Homework = Settings & { readonly seconds?: number; readonly noAdvice?: boolean };

/** A code has one miss limit for all of its words. */
const missesOf = ({ misses }: Homework): number => (misses === "auto" ? DEFAULT_MISSES : misses);

/** The options that a code can carry. */
const CARRIED = ["form-language", "form-picture", "form-clues", "strict-accents", "give-articles"];

async function useList(app: FullScreen): Promise<void> {
  const { terminal, game } = app;
  const change = await chooseList(terminal, game);
  if (!change) return;
  await acceptSettings(app, { ...game.settings, ...change });
  if (game.listTitle !== null) app.note(notice("using-list", { title: game.listTitle }));
}

async function codeFor({ ports }: LocalGame, homework: Homework): Promise<string> {
  const { picture: art, clues, seconds, noAdvice } = homework;
  const {
    pool: entries,
    list,
    lang,
    strictAccents,
    givesArticles,
  } = await wordsFor(ports, homework);
  return makeCode({
    ...{ entries, title: list?.title ?? null, isList: true, lang, strictAccents, givesArticles },
    ...{ maxMisses: missesOf(homework), art, clues, seconds, noAdvice },
  });
}

/** Its rules start as the options, and are not saved among them. */
async function setHomework(app: FullScreen): Promise<void> {
  const { terminal, game } = app;
  if (game.listTitle === null) await useList(app);
  const title = game.listTitle;
  if (title === null) return;
  const fields = (homework: Homework): Field<Homework>[] => [
    picked<Homework>("form-misses", `${missesOf(homework)}`, () =>
      ALL_MISS_LIMITS.map((misses) => [`${misses}`, { misses }]),
    ),
    ...settingFields(game, homework).filter(({ name }) => CARRIED.includes(name)),
    toggled<Homework>("form-advice", !homework.noAdvice, { noAdvice: !homework.noAdvice }),
    timeField(homework.seconds),
  ];
  const takeMessage = () => app.takeMessage();
  const form = { title, submit: "homework-make", fields, takeMessage } as const;
  const homework = await fillIn<Homework>(terminal, form, game.settings);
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
