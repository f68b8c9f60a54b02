import { InputError } from "@hangman/engine";
import { say } from "@hangman/messages";
import {
  categoriesOnOffer,
  inLanguage,
  lengthsOnOffer,
  levelsOnOffer,
  type Settings,
  settingsForm,
  type WordChoice,
  whyNothingToDeal,
} from "@hangman/session";
import { BANKS, span } from "@hangman/words";
import type { LocalGame } from "../../local-game.ts";
import type { FullScreen } from "../full-screen.ts";
import { type Choice, type Field, fillIn, picked } from "../widgets/form.ts";
import { chooseList, keepingFields } from "./lists.ts";
import { ruleFields } from "./rule-fields.ts";

const ANY_LENGTH = { shortest: undefined, longest: undefined, asksLength: false };

function lengthText({ asksLength, shortest: min, longest: max }: Settings): string {
  if (asksLength) return say("form-ask");
  return min && max ? span({ min, max }) : say("form-any");
}

function sourceText(game: LocalGame, { word, practice, list }: Settings): string {
  if (word !== undefined) return say("form-one-word");
  return practice
    ? say("key-practice")
    : (game.listNamed(list)?.title ?? list ?? say("form-built-in"));
}

/** Which words are dealt: a list or the built-in ones, their language, category and level. */
export function wordFields(game: LocalGame, settings: Settings): Field<WordChoice>[] {
  const { lang, category, level } = settings;
  const any = say("form-any");
  const named = (value?: string): string =>
    value === undefined ? any : say("rule-value", { value });
  return [
    {
      name: "form-words",
      current: sourceText(game, settings),
      change: (terminal) => chooseList(terminal, game),
    },
    picked("form-language", BANKS[lang] ?? lang, () =>
      Object.entries(BANKS).map(([lang, name]) => [name, inLanguage(lang, settings)]),
    ),
    picked("form-category", category ?? any, async () => {
      const names = await categoriesOnOffer(game.ports, settings);
      return [undefined, ...names].map((category) => [category ?? any, { category }]);
    }),
    picked("form-level", named(level), async () =>
      [undefined, ...(await levelsOnOffer(game.ports, settings))].map((level) => [
        named(level),
        { level },
      ]),
    ),
  ];
}

function choiceFields(game: LocalGame, settings: Settings): Field<Settings>[] {
  const any = say("form-any");
  return [
    ...wordFields(game, settings),
    picked<Settings>("form-length", lengthText(settings), async () => [
      [any, ANY_LENGTH],
      [say("form-ask"), { ...ANY_LENGTH, asksLength: true }],
      ...(await lengthsOnOffer(game.ports, settings)).map(
        (length): Choice<Settings> => [
          `${length}`,
          { ...ANY_LENGTH, shortest: length, longest: length },
        ],
      ),
    ]),
  ];
}

/** A change counts at once, unless it would leave no word to deal. */
export async function acceptSettings(app: FullScreen, settings: Settings): Promise<void> {
  const reason = await whyNothingToDeal(app.game.ports, { ...settings, practice: undefined });
  if (reason) throw new InputError(reason);
  await app.choose(settings);
}

export async function editSettings(app: FullScreen): Promise<void> {
  const { game } = app;
  const opened = game.settings;
  let isUnfolded = false;
  const unfold: Field<Settings> = {
    name: "settings-more",
    current: "…",
    async change() {
      isUnfolded = true;
      return null;
    },
  };
  function fields(settings: Settings): Field<Settings>[] {
    const rules = settingsForm(opened, settings, game.listNamed(settings.list));
    isUnfolded ||= rules.isUnfolded;
    return [
      ...choiceFields(game, settings),
      ...keepingFields(game, settings),
      ...ruleFields("settings", settings, undefined, rules.common),
      ...(isUnfolded ? ruleFields("settings", settings, undefined, rules.folded) : [unfold]),
    ];
  }
  const form = {
    title: say("title-options"),
    fields,
    accept: (settings: Settings) => acceptSettings(app, settings),
    takeMessage: () => app.takeMessage(),
  };
  await fillIn(app.terminal, form, opened);
}
