import { parseCode } from "@hangman/challenge";
import { challengeOptions, Dealer } from "@hangman/session";
import type { VNode } from "preact";
import { Play } from "../game/play.tsx";
import type { PageProps } from "../routes.ts";
import { useLoaded } from "../ui/hooks.ts";
import { Link } from "../ui/link.tsx";
import { ProblemPage } from "../ui/page.tsx";

const TITLE = "Challenge";

function challengeBack(): VNode {
  return (
    <Link to="challenge" class="button primary">
      Challenge back
    </Link>
  );
}

/** The code stays in the address, so a list can go on being dealt after a reload. */
export function PlayCodePage({ argument }: PageProps): VNode | null {
  const { value: challenge, problem } = useLoaded(async () => parseCode(`#play=${argument}`));
  if (problem) return <ProblemPage title={TITLE} problem={problem} />;
  if (!challenge) return null;
  return (
    <Play
      title={TITLE}
      deal={(session) => new Dealer(session, challengeOptions(challenge)).deal()}
      after={challenge.isList ? undefined : challengeBack}
    />
  );
}
