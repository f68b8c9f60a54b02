import { cleanText, fingerprint, InputError } from "@hangman/engine";
import { matchTitle, say } from "@hangman/messages";
import type { Command, View } from "@hangman/session";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { GoOn } from "../game/go-on.tsx";
import type { PropsWith, ViewProps } from "../game/view-props.ts";
import { marked, Named } from "../match/names.tsx";
import { currentAddress, MENU, recall, remember, replace, routeOf } from "../navigation.ts";
import { isActivity } from "../platform/build.ts";
import { useDraft } from "../platform/drafts.ts";
import { isHandedIn } from "../platform/outbox.ts";
import { session, untilOpened } from "../platform/session.ts";
import { Button } from "../ui/button.tsx";
import { Form, TextField } from "../ui/fields.tsx";
import { useSingleAttempt } from "../ui/hooks.ts";
import { Page, Problem } from "../ui/page.tsx";
import "./who-plays.css";

/** Throws an InputError that says why the command was refused. */
export async function sendChecked(command: Command): Promise<View> {
  session.send(command);
  const view = await untilOpened();
  if (view.feedback) throw new InputError(view.feedback);
  return view;
}

/** Opens that player's own try, or begins it. */
async function playAs(name: string): Promise<void> {
  const code = `#${currentAddress()}`;
  const { screen } = await sendChecked({
    type: "challenge",
    code,
    players: [name],
    isShared: true,
  });
  if (screen === "intro") session.send({ type: "next" });
}

interface GoOnAsProps {
  readonly name: string;
  readonly played: number;
  readonly total: number | null;
  readonly onClick: () => void;
}

function GoOnAs({ name, played, total, onClick }: GoOnAsProps): VNode {
  const values = { name: marked(name || say("no-name")), played, total: total ?? 0 };
  return (
    <Button onClick={onClick}>
      <span>
        <Named>{say("who-go-on", values)}</Named>
      </span>
    </Button>
  );
}

const [loading] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
let isJustReloaded = loading?.type === "reload" && loading.name === location.href;

/** A device may be shared, so a link asks each time that it is opened. A reload half way does not. */
export function WhoPlays({ view: { match } }: ViewProps<"intro">): VNode | null {
  const { problem, attempt } = useSingleAttempt();
  const { tries = [], isHomework, total } = match;
  const [last, setLast] = useDraft<string | null>(`player ${fingerprint(currentAddress())}`, null);
  const [goesOn] = useState(
    isJustReloaded &&
      tries.find(({ name, finished }) => name.toLowerCase() === last?.toLowerCase() && !finished),
  );
  useLayoutEffect(() => {
    isJustReloaded = false;
    if (goesOn) void attempt(() => playAs(goesOn.name));
    else setLast();
  }, []);
  function open(name: string): Promise<void> {
    setLast(name);
    return playAs(name);
  }
  async function start(name: string): Promise<void> {
    if (name !== "") return open(name);
    if (isHomework) throw new InputError("hand-in-nameless");
    setLast(name);
    session.send({ type: "next" });
  }
  if (goesOn && !problem) return null;
  return (
    <Form onSubmit={(text) => attempt(() => start(cleanText(text("name"))))}>
      <h2>{say("who-heading")}</h2>
      <TextField label={say("hand-in-name")} name="name" />
      <Problem>{problem}</Problem>
      <Button look="primary">
        <GoOn isSign={match.noReading}>{say("intro-start")}</GoOn>
      </Button>
      {tries.map(({ name, played }) => (
        <GoOnAs key={name} {...{ name, played, total }} onClick={() => attempt(() => open(name))} />
      ))}
    </Form>
  );
}

/** The menu and the history lead to a try with no link, so they cannot begin another pupil's. */
export function WhoResumes({ match, children }: PropsWith<"match"> & { children: VNode }): VNode {
  const [isAnswered, setIsAnswered] = useState(
    isActivity || routeOf(currentAddress()).name !== "match" || recall("player") !== undefined,
  );
  const [player] = match.players;
  if (isAnswered || !player?.name) return children;
  const { name, played } = player;
  function goOn(): void {
    remember("player", name);
    setIsAnswered(true);
  }
  return (
    <Page title={matchTitle(match)} back={MENU}>
      <section class="card">
        <h2>{say("who-heading")}</h2>
        <GoOnAs {...{ name, played }} total={match.total} onClick={goOn} />
        <p>{say("who-needs-link")}</p>
      </section>
    </Page>
  );
}

/** For the next pupil, who finds the device as the last one left it. */
export function SomeoneElse({ match }: PropsWith<"match">): VNode | null {
  const name = match.players[0]?.name;
  if (!name || routeOf(currentAddress()).name !== "play") return null;
  if (match.isOneWord && !match.isHomework) return null;
  return (
    <button type="button" class="aside" onClick={() => replace(currentAddress())}>
      <span>
        <Named>{say("who-else", { name: marked(name) })}</Named>
      </span>
    </button>
  );
}

/** Even after Hand in, as nothing here knows whether a form was sent or a QR code was read. */
export const earlierText = (id: string): string =>
  say(isHandedIn(id) ? "hand-in-earlier" : "hand-in-outstanding");

/** Above a word: whose try it is, and the way back to the result that it follows. */
export function Owner(props: PropsWith<"match">): VNode {
  const { follows: id } = props.match;
  return (
    <>
      <SomeoneElse {...props} />
      {id !== undefined && (
        <button type="button" class="aside" onClick={() => session.send({ type: "resume", id })}>
          {earlierText(id)}
        </button>
      )}
    </>
  );
}
