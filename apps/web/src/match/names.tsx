import type { MatchView } from "@hangman/engine";
import type { VNode } from "preact";

// A name goes into a message between Unicode's isolates, so that it can be found again.
const MARKED_NAME = /\u2068(.*?)\u2069/;

/** An empty name stays empty, since a message then says "Player 1". */
export const marked = (name: string): string => name && `\u2068${name}\u2069`;

export function withMarkedNames<Match extends Pick<MatchView, "players">>(match: Match): Match {
  return { ...match, players: match.players.map((it) => ({ ...it, name: marked(it.name) })) };
}

/** A player's name, which a browser must not translate. */
export function Name({ name }: { readonly name: string }): VNode {
  return <bdi translate={false}>{name}</bdi>;
}

/** A sentence whose `marked` names each become a `Name`. */
export function Named({ children }: { readonly children: string | null }): VNode {
  const parts = [...(children ?? "").split(MARKED_NAME).entries()];
  return <span>{parts.map(([at, part]) => (at % 2 ? <Name key={at} name={part} /> : part))}</span>;
}
