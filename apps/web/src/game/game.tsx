import type { MessageId } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { ComponentType, VNode } from "preact";
import { loadAllMessages } from "../platform/language.ts";
import { useLoaded } from "../ui/hooks.ts";
import { LoadingPage, ProblemPage } from "../ui/page.tsx";
import { Retry } from "../ui/retry.tsx";
import { Goodbye, HowToPlay, Welcome } from "./home.tsx";
import { SingleRound } from "./single-round.tsx";
import type { ViewProps } from "./view-props.ts";

type Screen = ComponentType<ViewProps>;

/** Only the menu and a single round belong to the first load. */
function lazy(title: MessageId, load: () => Promise<Screen>): Screen {
  let Loaded: Screen | undefined;
  return function Lazy({ view }: ViewProps): VNode {
    const { problem } = useLoaded(async () => {
      if (!Loaded) [Loaded] = await Promise.all([load(), loadAllMessages()]);
    });
    if (Loaded) return <Loaded view={view} />;
    if (!problem) return <LoadingPage title={say(title)} />;
    return (
      <ProblemPage title={say("page-unloaded")} problem={say("page-unreachable")}>
        <Retry reloads />
      </ProblemPage>
    );
  };
}

const Match = lazy("match", async () => (await import("../match/match.tsx")).Match);
const Daily = lazy("page-daily", async () => (await import("./daily.tsx")).Daily);
const Review = lazy("page-review", async () => (await import("./review.tsx")).Review);
const Guessing = lazy("guessing", async () => (await import("./guessing.tsx")).Guessing);

function screenFor({ screen, match, daily, round }: ViewProps["view"]): Screen {
  if (screen === "howto") return HowToPlay;
  if (screen === "goodbye") return Goodbye;
  if (screen === "review") return Review;
  if (screen === "shape" || screen === "guessing") return Guessing;
  if (match) return Match;
  if (daily) return Daily;
  return round ? SingleRound : Welcome;
}

/** Draws whatever the session shows. */
export function Game({ view }: ViewProps): VNode {
  const Screen = screenFor(view);
  return (
    <>
      <Screen view={view} />
      {view.waitingFor === "words" && (
        <p class="waiting toast" role="status">
          {say("page-loading")}
        </p>
      )}
    </>
  );
}
