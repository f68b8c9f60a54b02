import { InputError, type Notice } from "@hangman/engine";
import { say } from "@hangman/messages";
import { perform, type View, viewWhen } from "@hangman/session";
import type { LocalGame } from "../local-game.ts";
import { meaningOf, type Prompt, promptFor, type Scope } from "./dialogue.ts";
import { type Asking, ask } from "./input.ts";
import { warn } from "./output.ts";

export interface Turn {
  readonly view: View;
  /** Null at the start. */
  readonly before: View | null;
  readonly prompt: Prompt | null;
  /** Why the last line changed nothing. */
  readonly refusal: Notice | null;
}

/** Line mode and JSON read the same lines, and differ only in this. */
export interface Narrator {
  tell(turn: Turn): void | Promise<void>;
  asking(prompt: Prompt, view: View): Asking;
  /** Whether a line is meant, where a slip would be dear. */
  confirms?(line: string, view: View): Promise<boolean>;
}

/** These are news, where any other failure comes from a wrong option. */
export function isNothingToDo({ code }: Notice): boolean {
  return ["nothing-to-resume", "nothing-to-practise", "nothing-due", "just-seen"].includes(code);
}

function refusalIn({ feedback }: View, answered: Prompt): Notice | null {
  if (feedback?.kind === "failed" && answered === "menu" && !isNothingToDo(feedback)) {
    throw new InputError(feedback);
  }
  return feedback?.kind === "failed" || feedback?.kind === "refused" ? feedback : null;
}

/** Ctrl+Z stops a word's clock before it stops the program. */
function pauseOnSuspend(game: LocalGame): void {
  process.once("SIGTSTP", async () => {
    await game.unwatched(() => process.kill(process.pid, "SIGTSTP"));
    pauseOnSuspend(game);
  });
}

export async function playByLines(
  game: LocalGame,
  scope: Scope,
  narrator: Narrator,
): Promise<void> {
  const { session } = game;
  let before: View | null = null;
  let refusal: Notice | null = null;
  let hasRunDry = false;
  if ((await perform(session)).match?.seconds) pauseOnSuspend(game);
  for (;;) {
    await game.sayNewWord();
    const view = await perform(session);
    const prompt = promptFor(view, scope);
    for (const warning of game.takeWarnings(view)) warn(say(warning));
    await narrator.tell({ view, before, prompt, refusal });
    if (prompt === null) return;

    // A clock may run out, or a voice fail, while the line is being typed.
    const mayChange = view.secondsLeft !== null || game.canSayAgain;
    const change = mayChange ? viewWhen(session, (it) => it.round !== view.round) : undefined;
    let line: string | null | undefined;
    do line = hasRunDry ? null : await ask(narrator.asking(prompt, view), change);
    while (line && (await narrator.confirms?.(line, view)) === false);
    // So that `hangman review < /dev/null` prints the whole round.
    hasRunDry = line === null && prompt === "step" && !process.stdin.isTTY;
    if (line === null && !hasRunDry) return;
    const meaning = line === undefined ? undefined : meaningOf(line ?? "", prompt, view);
    if (meaning === null) return;

    before = view;
    refusal = await game.sayAgainFor(line ?? "");
    if (meaning && !("type" in meaning)) refusal = meaning;
    else refusal ??= refusalIn(await perform(session, meaning), prompt);
  }
}
