import type { VNode } from "preact";
import { useKeys } from "../game/use-keys.ts";
import type { ViewProps } from "../game/view-props.ts";
import { HomeworkEnd } from "../homework/homework-end.tsx";
import { WhoResumes } from "../homework/who-plays.tsx";
import { session } from "../platform/session.ts";
import { Finish } from "./finish.tsx";
import { Intro } from "./intro.tsx";
import { MatchWord } from "./match-word.tsx";
import { SetWord } from "./set-word.tsx";
import { useWatching } from "./use-watching.ts";

type MatchScreen = "intro" | "setting" | "playing" | "won" | "lost" | "report";

function Screen({ view }: ViewProps<MatchScreen>): VNode | null {
  useWatching();
  // The key that starts a round in the menu also goes on between two words.
  useKeys((key) => {
    const goesOn = key === "2" && view.offers.includes("end") && view.round !== null;
    if (goesOn) session.send({ type: "next" });
    return goesOn;
  });
  switch (view.screen) {
    case "intro":
      return <Intro view={view} />;
    case "setting":
      return <SetWord view={view} />;
    case "report":
      if (view.match.isChallenge || view.match.follows) return <HomeworkEnd view={view} />;
      return <Finish view={view} />;
    default:
      return view.match && <MatchWord view={view} match={view.match} />;
  }
}

/** Every screen of a match, a duel or a challenge. */
export function Match({ view }: ViewProps<MatchScreen>): VNode {
  const { match } = view;
  const screen = <Screen view={view} />;
  if (!match?.isHomework && !match?.follows) return screen;
  return <WhoResumes {...{ view, match }}>{screen}</WhoResumes>;
}
