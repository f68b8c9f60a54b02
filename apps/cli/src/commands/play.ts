import { InputError, type Notice } from "@hangman/engine";
import { firstOffered, say, UI_LANGUAGES } from "@hangman/messages";
import {
  type Command,
  type MatchOptions,
  perform,
  type View,
  whyNothingToDeal,
} from "@hangman/session";
import type { Invocation } from "../arguments/invocation.ts";
import { DEALING_RULES, type Options, optionsAt, rulesIn } from "../arguments/options.ts";
import { localeLanguages, speak } from "../language.ts";
import type { Scope } from "../line/dialogue.ts";
import { textNarrator } from "../line/narrator.ts";
import { print, warn } from "../line/output.ts";
import { isNothingToDo, playByLines } from "../line/play.ts";
import { STYLES } from "../line/styles.ts";
import { LocalGame } from "../local-game.ts";
import { recall, restore } from "../remembered.ts";

export function isFullScreen({ plain, style, json }: Options): boolean {
  const isPlain = plain || style || json || process.env.TERM === "dumb";
  return !isPlain && process.stdout.isTTY === true && process.stdin.isTTY === true;
}

/** Line mode is English unless told otherwise, so that scripts read the same everywhere. */
export async function openGame(options: Options): Promise<LocalGame> {
  if (!isFullScreen(options)) return LocalGame.open(options);
  const tags = localeLanguages();
  const saved = await recall(options);
  speak(options.ui ?? firstOffered(saved.ui ? [saved.ui, ...tags] : tags, UI_LANGUAGES) ?? "en");
  const game = await LocalGame.open(options);
  if (options.words && game.listNamed(options.words)?.doubts.length)
    await (await import("../screen/flows/lists.ts")).previewFirst(game, options.words);
  if (options.lang === undefined) await game.followLocale(tags);
  await restore(game, saved);
  return game;
}

/** Says that there is nothing to play, or throws if a wrong option is the cause. */
async function giveUp(game: LocalGame, options: Options, reason: Notice): Promise<void> {
  if (!isNothingToDo(reason)) throw new InputError(reason);
  const view = game.session.view();
  for (const warning of game.takeWarnings(view)) warn(say(warning));
  if (options.json) (await import("../line/json.ts")).printView(view, reason);
  else print(say(reason));
}

/** Null if there is nothing to play. */
async function begin(game: LocalGame, options: Options, command: Command): Promise<View | null> {
  const view = await perform(game.session, command);
  if (view.feedback?.kind !== "failed") return view;
  await giveUp(game, options, view.feedback);
  return null;
}

/** A run that was asked for a round starts at one, and not at an opening screen or an old result. */
async function toNextWord({ session }: LocalGame, options: Options): Promise<void> {
  const { screen, offers, match } = session.view();
  // A challenge's clock cannot be stopped, so it waits for the screen and the player.
  if (match?.seconds && isFullScreen(options)) return;
  const hasNextWord = offers.includes("end") && !offers.includes("set-word");
  if (screen === "intro" || (hasNextWord && !isFullScreen(options))) {
    await perform(session, { type: "next" });
  }
}

async function playOn(game: LocalGame, options: Options, wanted: Scope): Promise<void> {
  await toNextWord(game, options);
  if (isFullScreen(options)) {
    return (await game.unwatched(() => import("../screen/play.ts"))).playFullScreen(game);
  }
  const style = STYLES[options.style ?? "classic"];
  const scope = wanted === "menu" && !style.hasMenu ? "round" : wanted;
  const isAtMenu = game.session.view().screen === "menu";
  if (scope === "round" && isAtMenu && !(await begin(game, options, { type: "start" }))) return;
  const narrator = options.json
    ? (await import("../line/json.ts")).jsonNarrator
    : textNarrator(game, style);
  await playByLines(game, scope, narrator);
}

async function run(options: Options, command: Command, scope: Scope): Promise<void> {
  const game = await openGame(options);
  if (await begin(game, options, command)) await playOn(game, options, scope);
}

function matchOptions(options: Options, place: "match" | "duel" = "match"): MatchOptions {
  return { players: options.name ?? options.players, ...rulesIn(options, place) };
}

export async function play({ options }: Invocation): Promise<void> {
  const { code } = options;
  if (code === undefined && (options.name || options.site)) {
    throw new InputError("needs-code", { name: options.name ? "name" : "site" });
  }
  const game = await openGame(options);
  if (code !== undefined) {
    const view = await begin(game, options, { type: "challenge", code, ...matchOptions(options) });
    // A script that plays a word's code twice gets a round both times.
    const isOld = view?.match?.finished && view.match.isOneWord && !options.name;
    if (isOld && !isFullScreen(options)) await begin(game, options, { type: "again" });
  } else {
    // A choice with no word in it is refused before the menu.
    const reason = await whyNothingToDeal(game.ports, game.settings);
    if (reason) return giveUp(game, options, reason);
  }
  await playOn(game, options, "menu");
}

export async function resume({ operands: [id], options }: Invocation): Promise<void> {
  const game = await openGame(options);
  const view = await begin(game, options, { type: "resume", id });
  if (!view) return;
  const standsAlone = view.guessing || (view.match && !view.match.isChallenge);
  await playOn(game, options, standsAlone ? "alone" : "menu");
}

export function daily({ options }: Invocation): Promise<void> {
  return run(options, { type: "daily", date: options.date, edition: options.edition }, "menu");
}

export function match({ options }: Invocation): Promise<void> {
  const { code, retry, length } = options;
  if (length === "ask") throw new InputError("match-length-ask");
  const idle = (["lang", "category", "level", "length", ...DEALING_RULES] as const).find(
    (name) => name in options && !optionsAt("match").some((own) => own === name),
  );
  if (code !== undefined && idle)
    throw new InputError("conflicting-options", { name: "code", other: idle });
  if (retry) return run(options, { type: "retry" }, "alone");
  const rules = matchOptions(options);
  return run(
    options,
    code === undefined ? { type: "match", ...rules } : { type: "challenge", code, ...rules },
    "alone",
  );
}

export function duel({ options }: Invocation): Promise<void> {
  return run(options, { type: "duel", ...matchOptions(options, "duel") }, "alone");
}

export function guess({ options }: Invocation): Promise<void> {
  return run(options, { type: "guessing" }, "alone");
}

export function review({ operands: [id], options }: Invocation): Promise<void> {
  return run(options, { type: "review", id }, "alone");
}
