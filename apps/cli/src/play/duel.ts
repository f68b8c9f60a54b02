import { afterDuelRound, Dealer, duelTexts, NEW_DUEL, typedEntry } from "@hangman/session";
import { askUntilValid, type FrontEnd } from "./front-end.ts";
import type { Sitting } from "./sitting.ts";

const TITLE = "Duel";

export async function playDuel(frontEnd: FrontEnd, { session, dealer }: Sitting): Promise<void> {
  const { lang, misses } = dealer.options;
  for (let duel = NEW_DUEL; ; ) {
    const { setter, guesser, score } = duelTexts(duel);
    const question = {
      title: TITLE,
      lines: [score, `${guesser}, look away. Enter alone ends the duel.`],
      prompt: `${setter}, set a word (hidden): `,
      hidden: true,
    };
    const entry = await askUntilValid(frontEnd, question, (typed) =>
      typed.trim() === "" ? null : typedEntry(typed),
    );
    if (!entry) return frontEnd.tell(TITLE, ["The duel is over.", score]);
    const source = { mode: "duel", entry } as const;
    await session.start(await new Dealer(session, { source, lang, misses }).deal());
    await frontEnd.finishRound();
    duel = afterDuelRound(duel, session.view.screen === "won");
    await session.go("menu.opened");
  }
}
