import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { askToPersist } from "../platform/persistence.ts";
import { useLoaded } from "./hooks.ts";
import { Link } from "./link.tsx";

/** Stands beside saved lists until the browser has agreed to keep them. */
export function StorageWarning(): VNode | null {
  if (useLoaded(askToPersist).value) return null;
  return (
    <small>
      {say("lists-may-vanish")} <Link to="data">{say("lists-export-copy")}</Link>
    </small>
  );
}
