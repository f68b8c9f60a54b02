import type { VNode } from "preact";
import { chosenWords } from "../game/chosen-words.ts";
import { useLoaded } from "./hooks.ts";
import { Link } from "./link.tsx";

export function WordsInUse(): VNode {
  const name = useLoaded(chosenWords).value?.name;
  return (
    <small>
      {name && `Words: ${name}. `}
      <Link to="settings">Change the words</Link>
    </small>
  );
}
