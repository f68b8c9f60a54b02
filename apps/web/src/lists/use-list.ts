import type { OwnList } from "@hangman/session";
import { ports } from "../platform/session.ts";
import { type Loaded, useLoaded } from "../ui/hooks.ts";

/** The own list that a form has chosen, if it has. */
export const useList = (id?: string): Loaded<OwnList | undefined> =>
  useLoaded(async () => (id === undefined ? undefined : ports.openList(id)), [id]);
