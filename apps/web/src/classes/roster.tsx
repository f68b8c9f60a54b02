import { likelyPupils, readRoster } from "@hangman/classroom";
import { InputError } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { listReader } from "../platform/list-reader.ts";
import { Button } from "../ui/button.tsx";
import { Select, VERBATIM } from "../ui/fields.tsx";
import { FilePicker } from "../ui/files.tsx";
import { useAttempt } from "../ui/hooks.ts";
import { Problem } from "../ui/page.tsx";
import type { ClassProps } from "./class-props.ts";

export function Roster({ group: { roster }, change }: ClassProps): VNode {
  const [typed, setTyped] = useState<string>();
  const { problem, attempt } = useAttempt();

  async function save(names: readonly string[]): Promise<void> {
    await change({ type: "roster.set", names });
    setTyped(undefined);
  }

  /** The roster that is there is not replaced until the teacher has seen what was read. */
  async function read(file: File): Promise<void> {
    const names = readRoster(await listReader.cells(file, file.name, "first"));
    if (names.length === 0) throw new InputError("roster-empty");
    if (roster.length === 0) await save(names);
    else setTyped(names.join("\n"));
  }

  const text = typed ?? roster.join("\n");
  return (
    <section class="card unprinted">
      <h2>{say("class-roster")}</h2>
      <p role="status">
        {roster.length > 0
          ? say("class-roster-size", { count: roster.length })
          : say("class-roster-about")}
      </p>
      <label class="field">
        {say("class-roster-names")}
        <textarea
          rows={4}
          value={text}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          {...VERBATIM}
        />
      </label>
      <div class="row">
        <Button
          look={typed === undefined ? undefined : "primary"}
          onClick={() => attempt(() => save(readRoster(text.split("\n").map((line) => [line]))))}
        >
          {say("class-roster-save")}
        </Button>
        <FilePicker label={say("class-roster-pick")} onPick={(file) => attempt(() => read(file))} />
      </div>
      <Problem>{problem}</Problem>
    </section>
  );
}

function WhoIs({
  typed,
  group: { roster },
  change,
}: ClassProps & { readonly typed: string }): VNode {
  const likely = likelyPupils(typed, roster);
  const [pupil, setPupil] = useState(likely.length === 1 ? likely[0] : undefined);
  const names = [...new Set([...likely, ...roster])];
  return (
    <li class="who small">
      <Select
        label={say("class-who-is", { name: typed })}
        value={pupil}
        options={[[undefined, "–"], ...names.map((name) => [name, name] as const)]}
        onChange={setPupil}
      />
      <Button
        isIdle={!pupil}
        label={say("class-assign-named", { name: typed })}
        onClick={() => pupil && change({ type: "name.matched", typed, pupil })}
      >
        {say("class-assign")}
      </Button>
    </li>
  );
}

/** Names that match nobody on the roster. An answer holds for the weeks to come. */
export function Unlisted(props: ClassProps): VNode | null {
  const unlisted = props.register.pupils.filter(({ name, isListed }) => name && !isListed);
  if (props.group.roster.length === 0 || unlisted.length === 0) return null;
  return (
    <section class="card unprinted">
      <h2>{say("class-unlisted")}</h2>
      <ul class="stack">
        {unlisted.map(({ name }) => (
          <WhoIs key={name} typed={name} {...props} />
        ))}
      </ul>
    </section>
  );
}
