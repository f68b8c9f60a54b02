import { MAX_WORD_LENGTH } from "@hangman/engine";
import type { DealOptions } from "@hangman/session";
import { openList } from "../platform/list-store.ts";
import type { Settings } from "../platform/settings.ts";

/** Throws an InputError if the chosen list is gone. */
export async function dealOptions(settings: Settings): Promise<DealOptions> {
  const { category, level, shortest, longest, misses, clues, evil } = settings;
  const list = settings.list === undefined ? undefined : await openList(settings.list);
  const hasLength = shortest !== undefined || longest !== undefined;
  return {
    source: list ? { mode: "list", list } : { mode: "bank" },
    lang: list?.lang ?? settings.lang,
    length: hasLength ? { min: shortest ?? 1, max: longest ?? MAX_WORD_LENGTH } : undefined,
    category,
    level,
    misses,
    clues,
    evil,
  };
}
