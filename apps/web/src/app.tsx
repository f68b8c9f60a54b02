import { say } from "@hangman/messages";
import type { Command } from "@hangman/session";
import type { VNode } from "preact";
import { useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { Game } from "./game/game.tsx";
import { replace } from "./navigation.ts";
import { type Showing, startRouter } from "./router.ts";
import { Button } from "./ui/button.tsx";
import { problemText } from "./ui/hooks.ts";
import { Link } from "./ui/link.tsx";
import { LoadingPage, ProblemPage } from "./ui/page.tsx";
import { isUnreachable, Retry } from "./ui/retry.tsx";

function remedyFor(command?: Command): VNode | null {
  if (command?.type === "resume" || command?.type === "practise") {
    return <Button onClick={() => replace("round")}>{say("remedy-new-round")}</Button>;
  }
  const usesSettings = ["start", "match", "guessing"].includes(command?.type ?? "");
  return usesSettings ? (
    <Link to="settings" class="button">
      {say("remedy-settings")}
    </Link>
  ) : null;
}

function Screen({ showing }: { readonly showing: Showing }): VNode {
  const [crash] = useErrorBoundary();
  if (crash) return <ProblemPage title={say("page-crashed")} problem={String(crash)} />;
  switch (showing.kind) {
    case "game":
      return <Game view={showing.view} />;
    case "page":
      return <showing.Page argument={showing.argument} />;
    case "opening":
      return <LoadingPage title={say(showing.title)} />;
    case "problem":
      return (
        <ProblemPage title={say(showing.title)} problem={problemText(showing.problem)}>
          {isUnreachable(showing.problem) ? (
            <Retry reloads={!showing.command} />
          ) : (
            remedyFor(showing.command)
          )}
        </ProblemPage>
      );
  }
}

export function App(): VNode | null {
  const [screen, setScreen] = useState<VNode | null>(null);
  useLayoutEffect(
    () => startRouter((showing, visit) => setScreen(<Screen key={visit} showing={showing} />)),
    [],
  );
  return screen;
}
