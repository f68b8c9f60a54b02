import { alphabetFor } from "@hangman/engine";
import { fittingWords, groundsFor, percent, say } from "@hangman/messages";
import { knowledgeFor, missLimit, readLoosely } from "@hangman/session";
import { type Advice, parsePosition, plainPattern } from "@hangman/solver";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ports } from "../platform/session.ts";
import { Bars } from "../ui/bars.tsx";
import { Button } from "../ui/button.tsx";
import { Form, TextField } from "../ui/fields.tsx";
import { useAttempt } from "../ui/hooks.ts";
import { Page, Problem } from "../ui/page.tsx";
import { WordsInUse } from "../ui/words-in-use.tsx";

const LETTERS_SHOWN = 8;

interface Solution {
  readonly advice: Advice;
  readonly words: readonly string[];
}

function Answer({ advice, words }: Solution): VNode {
  const { letter, letters } = advice;
  const rows = letters
    .slice(0, LETTERS_SHOWN)
    .filter(({ hit }) => hit > 0)
    .map(({ letter, hit }) => ({ name: letter, share: hit, figure: percent(hit) }));
  return (
    <section class="card">
      <h2>{say("solver-page-best", { letter })}</h2>
      <p>{groundsFor(advice)}</p>
      {words.length > 0 && <p>{fittingWords(words)}</p>}
      <Bars title={say("solver-page-odds")} rows={rows} />
    </section>
  );
}

export function SolvePage(): VNode {
  const [solution, setSolution] = useState<Solution>();
  const [isThinking, setIsThinking] = useState(false);
  const { problem, attempt } = useAttempt();
  async function solve(pattern: string, missed: string): Promise<void> {
    setSolution(undefined);
    setIsThinking(true);
    await attempt(async () => {
      const settings = ports.settings();
      const knowledge = await knowledgeFor(ports, settings);
      const alphabet = alphabetFor(knowledge.lang, knowledge.words);
      const limit = missLimit(settings.misses, plainPattern(pattern));
      const position = parsePosition(pattern, missed, alphabet, limit);
      setSolution(await readLoosely(ports.solver, knowledge, position));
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
        {isThinking && <p class="waiting">{say("thinking")}</p>}
        {solution && <Answer {...solution} />}
      </div>
    </Page>
  );
}
