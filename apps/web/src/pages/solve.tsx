import { groundsFor, percent, say } from "@hangman/messages";
import { type Advice, parsePosition } from "@hangman/solver";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { chosenWords } from "../game/chosen-words.ts";
import { solver } from "../platform/session.ts";
import { Bars } from "../ui/bars.tsx";
import { Button } from "../ui/button.tsx";
import { Form, TextField } from "../ui/fields.tsx";
import { useAttempt } from "../ui/hooks.ts";
import { Page, Problem } from "../ui/page.tsx";
import { WordsInUse } from "../ui/words-in-use.tsx";

const LETTERS_SHOWN = 8;

function Answer(advice: Advice): VNode {
  const { letter, letters } = advice;
  const rows = letters
    .slice(0, LETTERS_SHOWN)
    .filter(({ hit }) => hit > 0)
    .map(({ letter, hit }) => ({ name: letter, share: hit, figure: percent(hit) }));
  return (
    <section class="card">
      <h2>{say("solver-page-best", { letter })}</h2>
      <p>{groundsFor(advice)}</p>
      <Bars title={say("solver-page-odds")} rows={rows} />
    </section>
  );
}

export function SolvePage(): VNode {
  const [advice, setAdvice] = useState<Advice>();
  const [isThinking, setIsThinking] = useState(false);
  const { problem, attempt } = useAttempt();
  async function solve(pattern: string, missed: string): Promise<void> {
    setAdvice(undefined);
    setIsThinking(true);
    await attempt(async () => {
      const { knowledge, alphabet, missLimitFor } = await chosenWords();
      const position = parsePosition(pattern, missed, alphabet, missLimitFor(pattern));
      setAdvice(await solver.advise(knowledge, position));
    });
    setIsThinking(false);
  }
  return (
    <Page title={say("page-solve")}>
      <Form onSubmit={(text) => solve(text("pattern"), text("missed"))}>
        <TextField
          label={say("solver-page-pattern")}
          name="pattern"
          hint={say("solver-page-pattern-hint")}
        />
        <TextField label={say("solver-page-missed")} name="missed" />
        <Problem>{problem}</Problem>
        <Button look="primary">{say("solver-page-find")}</Button>
        <WordsInUse />
      </Form>
      <div role="status">
        {isThinking && <p class="waiting">{say("solver-page-thinking")}</p>}
        {advice && <Answer {...advice} />}
      </div>
    </Page>
  );
}
