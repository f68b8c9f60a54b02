import { say } from "@hangman/messages";
import type { Command, View } from "@hangman/session";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { pictureFor } from "../pictures/names.ts";
import { Scene } from "../pictures/scene.tsx";
import { session } from "../platform/session.ts";
import { Button } from "../ui/button.tsx";
import { Form, TextField } from "../ui/fields.tsx";
import { useFocus } from "../ui/hooks.ts";
import { Page } from "../ui/page.tsx";
import { useSettling } from "../ui/stray-clicks.ts";
import { WordsInUse } from "../ui/words-in-use.tsx";
import { Refusal, Warnings } from "./notices.tsx";
import { Places } from "./places.tsx";
import { Tally } from "./tally.tsx";
import type { ViewProps } from "./view-props.ts";

function remarkOn(guessing: NonNullable<View["guessing"]>): [headline: string, aside: string] {
  const { state, question, missed, word } = guessing;
  const misses = say("guess-misses", { count: missed.length });
  if (word) return [say("guessing-solved", { word }), misses];
  if (state === "stumped") return [say("guessing-stumped"), misses];
  if (!question) return [say("thinking"), say("guess-pondering")];
  const fits = say("guessing-known", { count: question.candidates });
  return [say("guessing-question", { letter: question.letter }), `${say("guess-mark")} ${fits}`];
}

function Questions({ view }: ViewProps<"guessing">): VNode {
  const { guessing, offers } = view;
  const { state, cells, question, missed, maxMisses, chancesLeft, lang, list } = guessing;
  const [marked, setMarked] = useState<readonly number[]>([]);
  const isOpen = offers.includes("places");
  const outcome = isOpen ? "unfinished" : state === "solved" ? "won" : "lost";
  const [headline, aside] = remarkOn(guessing);
  const heading = useFocus<HTMLHeadingElement>(isOpen);
  const settling = useSettling(headline);
  function send(command: Command): void {
    // A second tap while the first is being saved was not meant for the next question.
    if (session.view().waitingFor === "journal") return;
    session.send(command);
    setMarked([]);
  }
  const toggle = (position: number): void =>
    setMarked((old) =>
      old.includes(position) ? old.filter((it) => it !== position) : [...old, position],
    );
  return (
    <Page title={say("guessing")}>
      <Warnings view={view} />
      <Scene picture={pictureFor(null)} progress={{ misses: missed.length, maxMisses, outcome }} />
      <section class={`card centred questions ${settling}`}>
        <div role="status">
          <h2 ref={heading} tabIndex={-1}>
            {headline}
          </h2>
          <small>{aside}</small>
        </div>
        <Places
          cells={cells}
          lang={lang}
          letter={question?.letter}
          marked={marked}
          onToggle={toggle}
        />
        <Tally missed={missed} chancesLeft={chancesLeft} maxMisses={maxMisses} lang={lang} />
        <Refusal view={view} />
        <div class="row">
          <Button isIdle={!offers.includes("undo")} onClick={() => send({ type: "undo" })}>
            {say("guess-undo")}
          </Button>
          {isOpen ? (
            <Button
              look="primary"
              isIdle={!question}
              onClick={() => send({ type: "places", typed: marked.join(" ") })}
            >
              {say(marked.length === 0 ? "guess-none" : "guess-all")}
            </Button>
          ) : (
            <Button look="primary" onClick={() => send({ type: "again" })}>
              {say("result-again")}
            </Button>
          )}
        </div>
        {list !== null && <small>{say("using-list", { title: list })}</small>}
      </section>
    </Page>
  );
}

export function Guessing({ view }: ViewProps<"shape" | "guessing">): VNode {
  if (view.screen === "guessing") return <Questions view={view} />;
  return (
    <Page title={say("guessing")}>
      <Form onSubmit={(text) => session.send({ type: "shape", typed: text("shape") })}>
        <h2>{say("guess-think")}</h2>
        <TextField label={say("guess-shape")} name="shape" hint={say("guess-shape-hint")} />
        <Refusal view={view} />
        <Button look="primary">{say("guess-start")}</Button>
        <WordsInUse />
      </Form>
    </Page>
  );
}
