import { readdirSync, readFileSync } from "node:fs";
import { ARTS, alphabetFor, newGame, step, viewOf } from "@hangman/engine";
import { say, UI_LANGUAGES, useCatalogue } from "@hangman/messages";
import fc from "fast-check";
import { expect, test } from "vitest";
import { widest } from "../../text/layout.ts";
import { frame } from "../drawing/frame.ts";
import { howToPage, menuPage } from "./menu.ts";
import { resultPage } from "./result.ts";
import { roundPage } from "./round.ts";

const sizes = fc.record({
  width: fc.integer({ min: 40, max: 130 }),
  height: fc.integer({ min: 16, max: 50 }),
});
const phrases = fc
  .array(fc.stringMatching(/^[a-f]{1,40}$/), { minLength: 1, maxLength: 4 })
  .map((words) => words.join(" "));

function roundOf(word, clue, letters, maxMisses) {
  const rules = { maxMisses, alphabet: alphabetFor("en"), clueShown: true };
  const start = step(newGame(), { type: "round.started", word, clue, mode: "word", rules });
  const guessed = (game, letter) => step(game, { type: "letter.guessed", letter }) ?? game;
  return viewOf([...letters].reduce(guessed, start)).round;
}

const rounds = fc
  .tuple(phrases, phrases, fc.stringMatching(/^[a-z]{0,30}$/), fc.integer({ min: 1, max: 26 }))
  .map((parts) => roundOf(...parts));

const matches = fc.option(
  fc.array(phrases, { minLength: 1, maxLength: 8 }).map((names) => ({
    ...{ kind: "words", position: 3, total: 12, turn: 0, results: [] },
    players: names.map((name, seat) => ({ name: name.slice(0, 30), seat, score: 10 })),
  })),
);

const CATALOGUES = new URL("../../../../../packages/messages/catalogues/", import.meta.url);

test.each(Object.keys(UI_LANGUAGES))(
  "in %s no page overflows 40×16 or more, and a round shows its prompt",
  (language) => {
    const folder = new URL(`${language}/`, CATALOGUES);
    useCatalogue(
      language,
      readdirSync(folder).map((name) => readFileSync(new URL(name, folder), "utf8")),
    );
    const keys = [
      ["Esc", "key-menu"],
      ["m", "key-missed"],
    ];
    fc.assert(
      fc.property(rounds, matches, fc.constantFrom(...ARTS), sizes, (round, match, art, size) => {
        const offers = ["advice", "give-up"];
        const view = { round, match, offers, daily: null, secondsLeft: match && 30 };
        const board =
          round.outcome === "unfinished" ? roundPage(view, art, null) : resultPage(view, art, keys);
        for (const page of [board, menuPage(keys, round.clue), howToPage(art)]) {
          const { lines } = frame(page, size, 0);
          expect(lines.length).toBeLessThanOrEqual(size.height);
          expect(widest(lines)).toBeLessThanOrEqual(size.width);
        }
        const lost = ["gallows", "stick", "stand"].includes(art) ? "you-lose" : "not-this-time";
        const prompt = { unfinished: "label-guess", won: "you-win", lost }[round.outcome];
        expect(frame(board, size, 0).lines.join()).toContain(say(prompt));
      }),
      { seed: 2026, numRuns: 300 },
    );
  },
);
