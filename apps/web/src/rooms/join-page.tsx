import { InputError } from "@hangman/engine";
import { say } from "@hangman/messages";
import { parseJoinLink } from "@hangman/rooms";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/button.tsx";
import { Form, TextField } from "../ui/fields.tsx";
import { useSingleAttempt } from "../ui/hooks.ts";
import { Link } from "../ui/link.tsx";
import { type PageProps, Problem } from "../ui/page.tsx";
import { Door, type EntryProps } from "./door.tsx";
import { Returns } from "./returns.tsx";
import { keptSeats, newToken } from "./seats.ts";

function JoinForm({ code: linked, sitDown }: EntryProps): VNode {
  // One token for every try, so that a join whose answer was lost takes no second seat.
  const [fresh] = useState(newToken);
  const { problem, attempt } = useSingleAttempt();

  function join(code: string, name: string): Promise<void> {
    if (code === "") throw new InputError("live-code-empty");
    const own = keptSeats().find(
      (seat) =>
        seat.role === "join" &&
        seat.code === code &&
        seat.name?.toLowerCase() === name.toLowerCase(),
    );
    return sitDown({ token: own?.token ?? fresh, code, name });
  }

  return (
    <>
      <Returns code={linked} />
      <Form
        onSubmit={(text) =>
          attempt(() => join(parseJoinLink(text("code")).code, text("name").trim()))
        }
      >
        <div class="code-field">
          <TextField label={say("live-code")} name="code" defaultValue={linked} />
        </div>
        <TextField label={say("live-name")} name="name" />
        <Problem>{problem}</Problem>
        <Button look="primary">{say("live-join-confirm")}</Button>
      </Form>
      {!linked && (
        <Link to="host" class="button quiet">
          {say("live-host")}
        </Link>
      )}
    </>
  );
}

export function JoinPage({ argument }: PageProps): VNode {
  return <Door page="join" title={say("live-join")} argument={argument} Entry={JoinForm} />;
}
