import { type MessageId, noticeOf } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { FullScreen } from "../full-screen.ts";
import { pick } from "../widgets/picker.ts";

type Action = readonly [name: MessageId, run: (app: FullScreen, title: string) => Promise<void>];

/** A list of things to do. Each comes back to it, unless it starts a game. */
export async function offerActions(
  app: FullScreen,
  title: string,
  actions: readonly Action[],
): Promise<void> {
  const rows = actions.map(([name]) => say(name));
  for (let selected: number | null = 0; app.view.screen === "menu"; ) {
    selected = await pick(app.terminal, { title, rows, selected, message: app.takeMessage() });
    if (selected === null) return;
    await actions[selected]?.[1](app, title).catch((error) => app.note(noticeOf(error)));
  }
}
