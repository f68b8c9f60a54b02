import type { MessageId } from "@hangman/engine";
import { dailyOf, kindOf } from "@hangman/journal";
import type { Command, View } from "@hangman/session";
import { BANK_LANGUAGES } from "@hangman/words";
import { MENU, type Route, routeOf } from "./navigation.ts";

/** What an address asks of the session. `title` names the screen until the answer comes. */
export interface Request {
  readonly command: Command;
  readonly title: MessageId;
}

/** After a duel's address: its last result has been seen, and the next word is being set. */
export const SETTING = "/set";

/** `#daily=de` and `#daily=de-2026-03-14`. Without a language it is the English puzzle. */
export function dailyAddress(edition: string, date?: string): string {
  const argument = [edition !== "en" && edition, date].filter(Boolean).join("-");
  return argument ? `daily=${argument}` : "daily";
}

function dailyCommand(argument: string): Command {
  const [edition = "", ...date] = argument.split("-");
  return Object.hasOwn(BANK_LANGUAGES, edition)
    ? { type: "daily", edition, date: date.join("-") || undefined }
    : { type: "daily", date: argument || undefined };
}

/** An address that names nothing in the game asks for the menu. */
export function requestFor({ name, argument }: Route): Request {
  const id = argument.replace(SETTING, "") || undefined;
  switch (name) {
    case "how-to-play":
      return { command: { type: "howto" }, title: "how-to-play" };
    case "bye":
      return { command: { type: "exit" }, title: "exit" };
    case "round":
      return { command: id ? { type: "resume", id } : { type: "start" }, title: "start-game" };
    case "match":
      return { command: id ? { type: "resume", id } : { type: "match" }, title: "match" };
    case "guess":
      return { command: id ? { type: "resume", id } : { type: "guessing" }, title: "guessing" };
    case "daily":
      return { command: dailyCommand(argument), title: "page-daily" };
    case "practice":
      return { command: { type: "practise" }, title: "page-practice" };
    case "play":
      return {
        command: { type: "challenge", code: `#play=${argument}`, isShared: true },
        title: "page-challenge",
      };
    case "review":
      return { command: { type: "review", id }, title: "page-review" };
    default:
      return { command: { type: "menu" }, title: "nav-menu" };
  }
}

const SAVED = { round: "round", match: "match", guessing: "guess", room: "room-report" } as const;

/** Where anything that is saved opens again. */
export function savedAddress(id: string): string {
  const daily = dailyOf(id);
  return daily ? dailyAddress(daily.edition, daily.date) : `${SAVED[kindOf(id)]}=${id}`;
}

/** The address that opens a view again. */
export function addressOf({ screen, id, daily, match }: View, current: string): string {
  if (screen === "menu") return MENU;
  if (screen === "howto") return "how-to-play";
  if (screen === "goodbye") return "bye";
  if (screen === "shape") return "guess";
  if (screen === "review") return `review=${id}`;
  // These two stay as they were opened: `#daily` is always today, and a link works on any device.
  if (daily && current === dailyAddress(daily.edition)) return current;
  if ((match?.isChallenge || match?.follows) && routeOf(current).name === "play") return current;
  return id === null ? current : savedAddress(id) + (screen === "setting" ? SETTING : "");
}
