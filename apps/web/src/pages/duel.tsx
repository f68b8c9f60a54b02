import type { Entry } from "@hangman/engine";
import {
  afterDuelRound,
  type Deal,
  Dealer,
  type Duel,
  duelTexts,
  NEW_DUEL,
  type Session,
  typedEntry,
} from "@hangman/session";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Play } from "../game/play.tsx";
import { currentVisit, replace } from "../navigation.ts";
import { currentSettings } from "../platform/settings.ts";
import { Button } from "../ui/button.tsx";
import { Form, TextField } from "../ui/fields.tsx";
import { useAttempt } from "../ui/hooks.ts";
import { Page, Problem } from "../ui/page.tsx";

const TITLE = "Duel";

interface DuelProps {
  readonly duel: Duel;
}

function Score({ duel }: DuelProps): VNode {
  return <p class="scorecard">{duelTexts(duel).score}</p>;
}

function SetWord({ duel, onSet }: DuelProps & { readonly onSet: (entry: Entry) => void }): VNode {
  const { problem, attempt } = useAttempt();
  const { setter, guesser } = duelTexts(duel);
  return (
    <Page title={TITLE}>
      <Score duel={duel} />
      <Form onSubmit={(text) => attempt(() => onSet(typedEntry(text("secret"), text("clue"))))}>
        <h2>{setter}, set a word</h2>
        <p>{guesser}, look away!</p>
        <TextField label="Secret word or phrase" name="secret" isSecret />
        <TextField label="Clue (optional)" name="clue" />
        <Problem>{problem}</Problem>
        <Button look="primary">Pass to {guesser}</Button>
      </Form>
    </Page>
  );
}

function NextTurn({ duel }: DuelProps): VNode {
  return (
    <>
      <Score duel={duel} />
      <Button look="primary" onClick={() => replace("duel", { duel })}>
        Next word
      </Button>
    </>
  );
}

/** The score is kept with the history entry, so it outlasts a reload. */
export function DuelPage(): VNode {
  const [{ duel = NEW_DUEL, roundId }] = useState(currentVisit);
  const [entry, setEntry] = useState<Entry>();
  if (!entry && roundId === undefined) return <SetWord duel={duel} onSet={setEntry} />;

  async function deal(session: Session): Promise<Deal> {
    if (!entry) throw new Error("That round was not saved in this browser.");
    const { lang, misses } = currentSettings();
    return new Dealer(session, { source: { mode: "duel", entry }, lang, misses }).deal();
  }
  return (
    <Play
      title={TITLE}
      caption={`${duelTexts(duel).guesser} guesses`}
      deal={deal}
      after={({ round }) => <NextTurn duel={afterDuelRound(duel, round.outcome === "won")} />}
      remedy={<Button onClick={() => replace("duel", { duel })}>Set another word</Button>}
    />
  );
}
