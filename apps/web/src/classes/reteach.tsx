import { type MissedWord, missedWords, type Pupil, type Week } from "@hangman/classroom";
import { rulesInForce } from "@hangman/engine";
import { mistakesText, say } from "@hangman/messages";
import { pupilName, pupilNames, weekTitle } from "@hangman/messages/classroom";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { keepOnce } from "../lists/keep-from-link.ts";
import { Button } from "../ui/button.tsx";
import { useSingleAttempt } from "../ui/hooks.ts";
import { Link } from "../ui/link.tsx";
import { Problem } from "../ui/page.tsx";
import type { ClassProps } from "./class-props.ts";
import { className } from "./labels.ts";

/** About a week's list. */
const WORDS_SHOWN = 20;

/** A list has one language, so words of several make several. Gives their names. */
async function keepLists(title: string, words: readonly MissedWord[]): Promise<string[]> {
  const titles: string[] = [];
  for (const lang of new Set(words.map(({ week }) => week.lang))) {
    const own = words.filter(({ week }) => week.lang === lang);
    const rules = rulesInForce(own[0]?.week.homework?.rules ?? {}, "list");
    const entries = own.map(({ text, clue, category }) => ({ text, clue, category }));
    titles.push(await keepOnce({ title, lang, entries, ...rules }));
  }
  return titles;
}

interface ReteachProps extends ClassProps {
  readonly weeks: readonly Week[];
  readonly pupil?: Pupil;
}

export function Reteach({ group, weeks, pupil }: ReteachProps): VNode | null {
  const [showsAll, setShowsAll] = useState(false);
  const [titles, setTitles] = useState<readonly string[]>([]);
  const { problem, attempt } = useSingleAttempt();
  const all = missedWords(weeks, pupil?.key);
  if (all.length === 0) return null;
  const words = showsAll ? all : all.slice(0, WORDS_SHOWN);
  const title = say("class-reteach-list", {
    name: pupil ? pupilName(pupil.name) : className(group),
  });
  return (
    <section class="card">
      <h2>{say("class-reteach")}</h2>
      <dl class="reteach" translate={false}>
        {words.map(({ text, week, missedBy, mistakes }) => (
          <div key={week.lang + text}>
            <dt>
              <bdi lang={week.lang}>{text}</bdi> <small>{mistakesText(mistakes)}</small>
            </dt>
            <dd>{pupil ? weekTitle(week) : `${missedBy.length}: ${pupilNames(missedBy)}`}</dd>
          </div>
        ))}
      </dl>
      <div class="row">
        {words.length < all.length && (
          <Button onClick={() => setShowsAll(true)}>
            {say("class-show-all", { count: all.length })}
          </Button>
        )}
        <Button
          look="primary"
          onClick={() => attempt(async () => setTitles(await keepLists(title, words)))}
        >
          {say("class-make-list")}
        </Button>
      </div>
      <p class="note" role="status">
        {titles.map((title) => say("link-list-kept", { title })).join(" ") || null}
      </p>
      {titles.length > 0 && (
        <Link to="lists" class="button">
          {say("page-lists")}
        </Link>
      )}
      <Problem>{problem}</Problem>
    </section>
  );
}
