import { characters, isLetter } from "@hangman/engine";
import { counted, DEFAULT_MISSES, GUESSING_TEXTS, type Placed, wordsOf } from "@hangman/session";
import {
  type Advice,
  answerGuess,
  type Guessing,
  guessingOutcome,
  guessingPosition,
  startGuessing,
  undoGuess,
} from "@hangman/solver";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type ChosenWords, chosenWords } from "../game/chosen-words.ts";
import { Tally } from "../game/tally.tsx";
import { pictureFor, Scene } from "../pictures/scene.tsx";
import { solver } from "../platform/session.ts";
import { Button } from "../ui/button.tsx";
import { Form, TextField } from "../ui/fields.tsx";
import { useAttempt, useFocus, useLoaded } from "../ui/hooks.ts";
import { Page, Problem } from "../ui/page.tsx";
import { WordsInUse } from "../ui/words-in-use.tsx";

const OUTCOMES = { solved: "won", stumped: "lost", open: "unfinished" } as const;

interface PlacesProps {
  readonly pattern: string;
  /** The letter asked about. Without one, nothing can be marked. */
  readonly letter?: string;
  readonly marked: readonly number[];
  readonly onToggle: (place: number) => void;
}

function Places({ pattern, letter, marked, onToggle }: PlacesProps): VNode {
  const cells = characters(pattern).map((text) => ({
    text: text === "_" ? null : text,
    isLetter: text === "_" || isLetter(text),
  }));
  function box({ text, isLetter, place }: Placed): VNode {
    if (!isLetter) return <span key={place}>{text}</span>;
    const position = cells.slice(0, place + 1).filter((cell) => cell.isLetter).length;
    const isMarked = marked.includes(place);
    const isOpen = text === null && letter !== undefined;
    return (
      <button
        key={place}
        type="button"
        class={text ? "key hit" : "key"}
        aria-label={text ? `${text}, position ${position}` : `Position ${position}`}
        aria-pressed={text ? undefined : isMarked}
        aria-disabled={!isOpen}
        data-text={isMarked ? letter : (text ?? "")}
        onClick={() => isOpen && onToggle(place)}
      />
    );
  }
  return (
    <fieldset class="places" aria-label="Your word">
      {wordsOf(cells).map((word) => (
        <span key={word[0]?.place}>{word.map(box)}</span>
      ))}
    </fieldset>
  );
}

function remarkOn(guessing: Guessing, advice?: Advice): [question: string, aside: string] {
  const outcome = guessingOutcome(guessing);
  const misses = counted([...guessing.missed].length, "miss", "misses");
  if (outcome === "solved") return [GUESSING_TEXTS.solved(guessing.pattern), `I made ${misses}.`];
  if (outcome === "stumped") return [GUESSING_TEXTS.stumped, `I made ${misses}.`];
  if (!advice) return ["Thinking…", "Let me see."];
  const fits = GUESSING_TEXTS.known(advice.candidates);
  return [GUESSING_TEXTS.question(advice.letter), `Mark each place where it goes. ${fits}`];
}

interface GuessingProps {
  readonly words: ChosenWords;
  readonly start: Guessing;
  readonly onAgain: () => void;
}

function ComputerRound({ words, start, onAgain }: GuessingProps): VNode {
  const [guessing, setGuessing] = useState(start);
  const [marked, setMarked] = useState<readonly number[]>([]);
  const { problem, attempt } = useAttempt();
  const outcome = OUTCOMES[guessingOutcome(guessing)];
  const isOpen = outcome === "unfinished";
  const position = guessingPosition(guessing);
  const thought = useLoaded(
    async () => ({
      guessing,
      advice: isOpen ? await solver.advise(words.knowledge, position) : undefined,
    }),
    [guessing],
  );
  const advice = thought.value?.guessing === guessing ? thought.value.advice : undefined;
  const [question, aside] = remarkOn(guessing, advice);
  const heading = useFocus<HTMLHeadingElement>(isOpen);
  const missed = [...guessing.missed];

  function goTo(next: Guessing): void {
    setGuessing(next);
    setMarked([]);
  }
  const answer = (): void => advice && goTo(answerGuess(guessing, advice.letter, marked));
  const toggle = (place: number): void =>
    setMarked((old) => (old.includes(place) ? old.filter((it) => it !== place) : [...old, place]));

  return (
    <>
      <Scene
        picture={pictureFor(null)}
        progress={{ misses: missed.length, maxMisses: guessing.maxMisses, outcome }}
      />
      <section class="card centred">
        <div role="status">
          <h2 ref={heading} tabIndex={-1}>
            {question}
          </h2>
          <small>{aside}</small>
        </div>
        <Places
          pattern={guessing.pattern}
          letter={advice?.letter}
          marked={marked}
          onToggle={toggle}
        />
        <Tally
          missed={missed}
          chancesLeft={position.chancesLeft}
          maxMisses={guessing.maxMisses}
          lang={words.alphabet.lang}
        />
        <Problem>{problem ?? thought.problem}</Problem>
        <div class="row">
          <Button isIdle={guessing.answers.length === 0} onClick={() => goTo(undoGuess(guessing))}>
            Undo
          </Button>
          {isOpen ? (
            <Button look="primary" isIdle={!advice} onClick={() => attempt(answer)}>
              {marked.length === 0 ? "No, there is none" : "Yes, that is all"}
            </Button>
          ) : (
            <Button look="primary" onClick={onAgain}>
              Play again
            </Button>
          )}
        </div>
      </section>
    </>
  );
}

export function GuessPage(): VNode {
  const [game, setGame] = useState<Omit<GuessingProps, "onAgain">>();
  const { problem, attempt } = useAttempt();
  async function begin(shape: string): Promise<void> {
    const words = await chosenWords();
    const start = startGuessing(shape, words.alphabet, DEFAULT_MISSES);
    setGame({ words, start: { ...start, maxMisses: words.missLimitFor(start.pattern) } });
  }
  return (
    // The key makes it a new page, whose heading takes the focus back after a round.
    <Page key={game === undefined} title={GUESSING_TEXTS.title}>
      {game ? (
        <ComputerRound {...game} onAgain={() => setGame(undefined)} />
      ) : (
        <Form onSubmit={(text) => attempt(() => begin(text("shape")))}>
          <h2>Think of a word, and keep it secret</h2>
          <TextField label="How many letters?" name="shape" hint="Such as 7, or 3 5 for a phrase" />
          <Problem>{problem}</Problem>
          <Button look="primary">Start guessing</Button>
          <WordsInUse />
        </Form>
      )}
    </Page>
  );
}
