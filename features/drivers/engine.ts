import { patternOf } from "@hangman/engine";
import { memoryJournal } from "@hangman/journal";
import { Dealer, localSolver, missesOf, Session, TEXTS } from "@hangman/session";
import type { CreateDriver } from "./driver.ts";

const WORDING = {
  menu: () => TEXTS.welcome,
  howto: () => TEXTS.rules.join("\n"),
  playing: (round) => round.clue ?? "",
  won: () => TEXTS.win,
  lost: (round) => `${TEXTS.lose} ${TEXTS.correctWord} ${round.word}`,
  goodbye: () => TEXTS.bye,
};

/** The machine behind the session, with no screen and no disk. */
export const createDriver: CreateDriver = () => {
  const loadBank = async () => "";
  const session = new Session({
    journal: memoryJournal(),
    loadBank,
    solver: localSolver(loadBank),
    now: () => new Date(),
    random: Math.random,
  });
  let dealer: Dealer;
  let message = "";

  return {
    async open({ words, clue = null, lang = "en", misses = 6, evil }) {
      const entries = words.map((text) => ({ text, clue, category: null }));
      const source = { mode: "list", list: { title: null, entries } } as const;
      dealer = new Dealer(session, { source, lang, misses, evil });
    },
    async choose(item) {
      message = "";
      if (item === "Start game") await session.start(await dealer.deal());
      else await session.go(item === "Exit" ? "game.exited" : "howto.opened");
    },
    async enter(typed) {
      message = (await session.play(typed)).text;
    },
    async look() {
      const { screen, round } = session.view;
      const hasMenu = screen !== "playing" && screen !== "goodbye";
      return {
        screen,
        menu: hasMenu ? [TEXTS.howTo, TEXTS.start, TEXTS.exit] : [],
        word: round ? patternOf(round) : undefined,
        misses: round ? missesOf(round) : undefined,
        chancesLeft: round?.chancesLeft,
        text: `${WORDING[screen](round)}\n${message}`,
      };
    },
    async close() {},
  };
};
