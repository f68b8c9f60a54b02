import { excerpt, InputError } from "@hangman/engine";
import { entriesOf, isHeading } from "./entries/entries.ts";
import { gridOf, type Source } from "./formats/open.ts";
import { propose } from "./reading/propose.ts";
import type { Choices, Grid, Reading, WordList } from "./types.ts";

export interface Preview {
  readonly grid: Grid;
  readonly reading: Reading;
  /** It may have no entry, which other choices can mend. */
  readonly list: WordList;
}

/** Throws an InputError whose notice reads well after "FILE: ". */
export async function previewList(source: Source, choices: Choices = {}): Promise<Preview> {
  const grid = await gridOf(source, choices);
  const { reading, doubts } = propose(grid, choices);
  const list = { ...entriesOf(grid, reading), doubts: [...(grid.doubts ?? []), ...doubts] };
  return { grid, reading, list };
}

export function checkUsable(list: WordList): WordList {
  if (list.entries.length > 0) return list;
  const example =
    list.skipped.findLast((line) => !isHeading(line) && typeof line.text === "string") ??
    list.skipped[0];
  if (!example) throw new InputError("list-unusable");
  throw new InputError("list-unusable-because", {
    ...example.reason.values,
    text: excerpt(String(example.text)),
  });
}

/** As `previewList`, but a list with no usable entry is refused too. */
export async function readList(
  content: Source["content"],
  name = "",
  choices: Choices = {},
): Promise<WordList> {
  return checkUsable((await previewList({ content, name }, choices)).list);
}
