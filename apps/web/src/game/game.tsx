import type { Art, MessageId } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { ComponentType, VNode } from "preact";
import { loadAllMessages } from "../platform/language.ts";
import { useLoaded } from "../ui/hooks.ts";
import { LoadingPage, ProblemPage } from "../ui/page.tsx";
import { Retry } from "../ui/retry.tsx";
import { Goodbye, HowToPlay, Welcome } from "./home.tsx";
import { SingleRound } from "./single-round.tsx";
import type { ViewProps } from "./view-props.ts";

/** Only the menu and a single round belong to the first load. */
function lazy<Props extends object>(
  title: MessageId,
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return function Lazy(props: Props): VNode {
    const { problem } = useLoaded(async () => {
      if (!Loaded) [Loaded] = await Promise.all([load(), loadAllMessages()]);
    });
    if (Loaded) return <Loaded {...props} />;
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

/** It outlasts the screen, which each visit makes anew. */
let lastArt: Art | null = null;

function Screen({ view }: ViewProps): VNode {
  const played = view.round ?? view.match;
  if (played) lastArt = played.art;
  switch (view.screen) {
    case "howto":
      return <HowToPlay view={view} art={lastArt} />;
    case "goodbye":
      return <Goodbye />;
    case "review":
      return <Review view={view} />;
    case "shape":
    case "guessing":
      return <Guessing view={view} />;
    case "intro":
    case "setting":
    case "report":
      return <Match view={view} />;
    case "playing":
    case "won":
    case "lost":
      if (view.match) return <Match view={view} />;
      return view.daily ? <Daily view={view} /> : <SingleRound view={view} />;
    default:
      return <Welcome view={view} />;
  }
}

/** Draws whatever the session shows. */
export function Game({ view }: ViewProps): VNode {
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
