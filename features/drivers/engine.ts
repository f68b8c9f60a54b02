import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { classReport, weekReport } from "@hangman/classroom";
import { patternOf } from "@hangman/engine";
import { memoryJournal } from "@hangman/journal";
import * as wording from "@hangman/messages";
import { createSession, DEFAULT_SETTINGS, localSolver, perform } from "@hangman/session";
import { SimulatedClock } from "xstate";
import type { CreateDriver, Outing } from "./driver.ts";
import { ROOT } from "./program.ts";

const { say } = wording;
const loadBank = (file) => readFile(join(ROOT, "packages/words/banks", file), "utf8");
const rows = (table) => table.map((row) => row.join(" "));

/** The smallest front end: what a view says, in the catalogue's words. */
const SCREENS = {
  menu: () => [say("welcome")],
  howto: () => [say("rules-goal"), say("rules-play")],
  playing: ({ round, match }) => [
    round.clue,
    round.shownWord,
    wording.instructionFor(round),
    match && wording.turnText(match),
  ],
  won: ({ match }) => [say("you-win"), match && wording.pointsText(match)],
  lost: ({ round, match }) => [
    say("you-lose"),
    say("correct-word", { word: round.word }),
    match && wording.pointsText(match),
  ],
  goodbye: () => [say("bye")],
  intro: ({ match }) => [wording.matchTitle(match), say("match-size", { count: match.total })],
  setting: ({ match }) => [say("duel-prompt", { name: wording.nameAt(match, 1 - match.turn) })],
  report: ({ match }) => [
    ...wording.verdictTexts(match),
    ...match.results.map((result) => `${result.word} ${wording.outcomeText(result)}`),
  ],
};

function textOf(view) {
  const { match, feedback, screen } = view;
  const standing = match ? [wording.positionText(match), wording.scoreText(match)] : [];
  const lines = [wording.captionOf(view), ...standing, ...SCREENS[screen](view)];
  return [...lines, ...wording.shareLines(view), feedback && say(feedback)].join("\n");
}

function commandFor({ to, ...rest }: Outing) {
  return { type: { practice: "practise", link: "challenge" }[to] ?? to, ...rest };
}

/** The session in memory, with no screen and no disk. */
export const createDriver: CreateDriver = () => {
  const clock = new SimulatedClock();
  const start = Date.now();
  let ticks = 0;
  let settings = DEFAULT_SETTINGS;
  let entries = [];
  let report = null;
  const ports = {
    journal: memoryJournal(),
    loadBank,
    solver: localSolver(loadBank),
    openList: async () => ({ title: null, entries }),
    settings: () => settings,
    now: () => new Date(start + clock.now() + ticks++),
    random: Math.random,
  };
  const views = [];
  function newSession() {
    const made = createSession(ports, { clock });
    made.subscribe((view) => views.push(view));
    return made;
  }
  let session = newSession();
  const heard = [];
  let canSpeak = false;

  async function speak() {
    const speech = session.speech();
    if (speech && canSpeak) heard.push(...speech.parts);
    else if (speech) await perform(session, { type: "unheard" });
  }

  async function send(command) {
    const { roundId } = session.view();
    const view = await perform(session, command);
    if (view.roundId !== roundId) await speak();
    return view;
  }

  return {
    async open({ words, clue = null, lang = "en", misses = 6, evil = false, ...spelling }) {
      canSpeak = spelling.hasVoice;
      entries = words.map((text) => ({ text, clue, category: null }));
      settings = { ...settings, list: "mine", lang, misses, evil, ...spelling };
    },
    choose: (item) =>
      send({ type: session.view().menu.find((id) => say(wording.MENU_MESSAGES[id]) === item) }),
    enter: (typed) => send({ type: "move", typed }),
    async goTo(outing) {
      session.stop();
      session = newSession();
      const view = await send(commandFor(outing));
      if (view.screen === "intro") await send({ type: "next" });
      return textOf(view);
    },
    leaveAndResume: () => send({ type: "menu" }).then(() => send({ type: "resume" })),
    goOn: () => send({ type: "next" }),
    setWord: (word, clue) => send({ type: "set-word", word, clue }),
    endDuel: () => send({ type: "end" }),
    playMissedWords: () => send({ type: "retry" }),
    handIn: async (name) => (await perform(session, { type: "rename", name })).report.code,
    async readResults(text) {
      report = await classReport([{ text }]);
    },
    async skipTime(seconds) {
      for (let second = 0; second < seconds; second += 1) clock.increment(1000);
    },
    async look() {
      if (report) {
        const tables = report.weeks
          .map(weekReport)
          .flatMap((week) => [
            week.title,
            ...[wording.playerTable(week), wording.wordTable(week)].flatMap(rows),
          ]);
        return { menu: [], text: [...tables, wording.paragraph(report.remarks)].join("\n") };
      }
      const view = session.view();
      const { screen, menu, round } = view;
      return {
        screen,
        menu: menu.map((id) => say(wording.MENU_MESSAGES[id])),
        word: round ? patternOf(round) : undefined,
        misses: round ? wording.missesOf(round) : undefined,
        chancesLeft: round?.chancesLeft,
        text: textOf(view),
      };
    },
    hearAgain: speak,
    heard: async () => heard,
    received: async () => views.map((view) => JSON.stringify(view)).join("\n"),
    close: async () => session.stop(),
  };
};
