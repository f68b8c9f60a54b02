import { type Notice, notice } from "../notice.ts";
import { refuseSetup } from "../round/refusal.ts";
import { whyRefused } from "../round/replay.ts";
import { excerpt } from "../text.ts";
import { MATCH_LIMITS, type MatchEvent, type MatchStarted } from "./events.ts";
import { nextSetup, type Progress } from "./progress.ts";

/** Why an event cannot happen, or null. It is both the machine's guard and the player's message. */
export function refusalOf(progress: Progress, event: MatchEvent): Notice | null {
  switch (event.type) {
    case "match.started":
      return refuseRules(event);
    case "word.started": {
      const setup = nextSetup(progress, event.setup);
      return setup ? refuseSetup(setup) : notice("no-next-word");
    }
    case "player.renamed":
      if (progress.players[event.player] === undefined) return notice("no-such-player");
      return refusePlayers(progress.players.with(event.player, event.name));
    case "match.readdressed":
    case "clock.started":
    case "match.ended":
      return null;
    case "clock.stopped":
    case "time.expired":
      return progress.deadline === null ? notice("no-time-limit") : null;
    default:
      return whyRefused(progress.game, event);
  }
}

function refuseRules({ players, deck, duel, turns, isDealtByRoom }: MatchStarted): Notice | null {
  const { words } = MATCH_LIMITS;
  if (turns?.some((seat) => players[seat] === undefined)) return notice("no-such-player");
  if (duel && players.length !== 2) return notice("duel-needs-two");
  if (!duel && !isDealtByRoom && (deck.length < words.min || deck.length > words.max)) {
    return notice("bad-deck-size", words);
  }
  return refusePlayers(players);
}

export function refusePlayers(names: readonly string[]): Notice | null {
  const { players, nameLength: max } = MATCH_LIMITS;
  if (names.length < players.min || names.length > players.max) {
    return notice("bad-player-count", { ...players, count: names.length });
  }
  const long = names.find((name) => [...name].length > max);
  if (long) return notice("long-name", { name: excerpt(long), max });
  const keys = names.map((name) => name.toLowerCase());
  const twice = names.find((name, place) => name && keys.indexOf(name.toLowerCase()) < place);
  return twice ? notice("same-name", { name: twice }) : null;
}
