import type { VNode } from "preact";
import type { ViewProps } from "../game/view-props.ts";
import { Finish } from "./finish.tsx";
import { Intro } from "./intro.tsx";
import { MatchWord } from "./match-word.tsx";
import { SetWord } from "./set-word.tsx";

/** Every screen of a match, a duel or a challenge. */
export function Match({ view }: ViewProps): VNode | null {
  const { screen, match, report } = view;
  if (!match) return null;
  if (screen === "intro") return <Intro view={view} match={match} />;
  if (screen === "setting") return <SetWord view={view} match={match} />;
  if (screen === "report" && report) return <Finish view={view} match={match} report={report} />;
  return <MatchWord view={view} match={match} />;
}
