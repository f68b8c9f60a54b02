import { makeCode, parseCode } from "@hangman/challenge";
import { letterCount } from "@hangman/engine";
import { missLimit, typedEntry } from "@hangman/session";
import { askUntilValid } from "../play/front-end.ts";
import { startChallenge } from "../play/sitting.ts";
import { pick } from "./dialogs.ts";
import type { FullScreen } from "./front-end.ts";

const title = "Challenge";

async function setChallenge(app: FullScreen): Promise<void> {
  const { art, dealer } = app.sitting;
  const { lang, misses } = dealer.options;
  const lines = ["Set a word or phrase for a friend. It is played with your current options."];
  const question = { title, lines, prompt: "Word (hidden): ", hidden: true };
  const { text } = await askUntilValid(app, question, typedEntry);
  const maxMisses = missLimit(misses, letterCount(text));
  const code = await askUntilValid(
    app,
    { title, lines: ["Add a clue, or press Enter for none."], prompt: "Clue: " },
    (clue) =>
      makeCode({
        entries: [typedEntry(text, clue)],
        title: null,
        isList: false,
        lang,
        maxMisses,
        art,
      }),
  );
  app.terminal.copy(code);
  app.keepsakes.add(`Your challenge: hangman --code ${code}`);
  await app.tell(title, ["Send this code to a friend:", "", code, "", "It plays in either app."]);
}

export async function challenges(app: FullScreen): Promise<void> {
  const rows = ["Play a code or link", "Set a word for a friend"];
  if ((await pick(app.terminal, { title, rows })) === 1) return setChallenge(app);
  const question = { title, lines: ["Paste the code or the whole link."], prompt: "Code: " };
  await startChallenge(app.sitting, await askUntilValid(app, question, parseCode));
}
