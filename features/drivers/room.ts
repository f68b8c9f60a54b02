import { parseCode } from "@hangman/challenge";
import { patternOf } from "@hangman/engine";
import * as wording from "@hangman/messages";
import { viewWhen } from "@hangman/session";
import { orderOf, Player } from "../../apps/server/testing/clients.ts";
import { TestServer } from "../../apps/server/testing/harness.ts";
import type { CreateDriver } from "./driver.ts";
import { Relay } from "./relay.ts";

const { say } = wording;
const notInARoom = () => Promise.reject(new Error("A room has none. Tag it @not-in-a-room."));

/** What a seat's view says, in the catalogue's words. */
function textOf(view) {
  const { room, match, round, feedback } = view;
  const lines = [
    wording.matchTitle(match),
    room.state === "lobby"
      ? say("match-size", { count: match.total })
      : wording.positionText(match),
    wording.scoreText(match),
    room.status && wording.say(room.status),
    round?.clue,
    round?.shownWord,
    round && wording.instructionFor(round),
    round?.timedOut && say("time-up"),
    round?.outcome === "won" && say("you-win"),
    round?.outcome === "lost" && [say("you-lose"), say("correct-word", { word: round.word })],
    room.points !== null && say("points-scored", { points: room.points }),
    match.finished && wording.verdictTexts(match),
    feedback && say(feedback),
  ];
  return lines.flat().filter(Boolean).join("\n");
}

const resultsOn = ({ report }) =>
  (report?.words ?? []).map((word) => `${word.text} ${wording.outcomeText({ won: word.won > 0 })}`);

/** A player in a room on a real server, with a host who starts each word and shows the report. */
export const createDriver: CreateDriver = () => {
  const server = new TestServer();
  /** Between the server and me. A server's WebSocket frames are plain text. */
  const relay = new Relay();
  let host: Player;
  let me: Player;
  let entries = [];
  let settings = {};
  let link = null;

  let canSpeak = false;
  const heard = [];

  /** The host's device is the one that I hear. */
  async function speak() {
    const speech = host.session.speech();
    if (speech && canSpeak) heard.push(...speech.parts);
    else if (speech) await host.do("unheard");
  }

  async function goOn() {
    await host.do("next");
    const { state, serial } = host.room;
    await viewWhen(me.session, ({ room }) => room.state === state && room.serial === serial);
    await speak();
  }

  async function play(order) {
    host = await server.player({ order });
    const { code } = host.room;
    me = new Player(relay.site, { code, name: "Ann" });
    server.clients.push(me);
    await me.enter();
    if (order.mode === "duel") await server.player({ code, name: "Ben" });
    const lobby = textOf(me.view);
    await goOn();
    return lobby;
  }

  async function follow(code) {
    if (code === link) return textOf((await me.enter()).view);
    link = code;
    const { entries, title, rules } = parseCode(code);
    return play(orderOf(entries, { title, ...rules }));
  }

  return {
    async open({ words, clue = null, hasVoice, ...chosen }) {
      canSpeak = hasVoice;
      entries = words.map((text) => ({ text, clue }));
      settings = chosen;
      await server.start();
      await relay.start(new URL(server.site).port);
    },
    async choose(item) {
      await (item === "Start game"
        ? play(orderOf(entries, { settings, rounds: 1 }))
        : notInARoom());
    },
    enter: (typed) => me.type(typed),
    goTo({ to, code, ...options }) {
      if (to === "link") return follow(code);
      const mode = { match: "race", duel: "duel" }[to];
      return mode ? play(orderOf(entries, { mode, settings, ...options })) : notInARoom();
    },
    leaveAndResume: () => me.enter(),
    goOn,
    setWord: (word, clue) => me.do("set-word", { word, clue }),
    endDuel: notInARoom,
    playMissedWords: notInARoom,
    handIn: notInARoom,
    readResults: notInARoom,
    skipTime: (seconds) => server.skip(seconds),
    async look() {
      const { screen, menu, round } = me.view;
      return {
        // The report comes unasked, and the last word's result stays beside it.
        screen: screen === "report" ? round.outcome : screen,
        menu,
        word: round ? patternOf(round) : undefined,
        misses: round ? wording.missesOf(round) : undefined,
        chancesLeft: round?.chancesLeft,
        text: [textOf(me.view), ...resultsOn(host.view)].join("\n"),
      };
    },
    hearAgain: speak,
    heard: async () => heard,
    received: async () => Buffer.concat(relay.answers) + JSON.stringify(me.view),
    close: () => server.close().then(() => relay.stop()),
  };
};
