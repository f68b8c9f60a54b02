import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { chosenWords } from "../game/chosen-words.ts";
import { useLoaded } from "./hooks.ts";
import { Link } from "./link.tsx";

export function WordsInUse(): VNode {
  const name = useLoaded(chosenWords).value?.name;
  return (
    <small>
      {name && `${say("words-in-use", { name })} `}
      <Link to="settings">{say("words-in-use-change")}</Link>
    </small>
  );
}
