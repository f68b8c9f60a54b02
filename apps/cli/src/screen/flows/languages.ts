import type { MessageId } from "@hangman/engine";
import { say, UI_LANGUAGES, uiLanguage } from "@hangman/messages";
import { inLanguage, whyNothingToDeal } from "@hangman/session";
import { BANKS } from "@hangman/words";
import { speak } from "../../language.ts";
import type { FullScreen } from "../full-screen.ts";
import { pick } from "../widgets/picker.ts";

async function pickLanguage(
  { terminal }: FullScreen,
  title: MessageId,
  names: Readonly<Record<string, string>>,
  current: string,
): Promise<string | undefined> {
  const tags = Object.keys(names);
  const picker = { title: say(title), rows: Object.values(names), selected: tags.indexOf(current) };
  return tags[(await pick(terminal, picker)) ?? -1];
}

/** The screens' language comes first, so that the question about the words is asked in it. */
export async function chooseLanguages(app: FullScreen): Promise<void> {
  const { game } = app;
  const ui = await pickLanguage(app, "language-of-screens", UI_LANGUAGES, uiLanguage());
  if (ui === undefined) return;
  speak(ui);
  await app.choose({ ...game.settings, ui });
  const lang = await pickLanguage(app, "language-of-words", BANKS, game.settings.lang);
  if (lang === undefined || lang === game.settings.lang) return;
  const settings = { ...game.settings, ...inLanguage(lang, game.settings) };
  const reason = await whyNothingToDeal(game.ports, { ...settings, practice: undefined });
  if (reason) app.note(reason);
  else await app.choose(settings);
}
