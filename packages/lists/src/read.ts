import { excerpt, InputError } from "@hangman/engine";
import { entriesOf, isLoss } from "./entries/entries.ts";
import { gridOf, type Opened, open, startOf } from "./formats/open.ts";
import { doubtsOf } from "./judging/doubts.ts";
import { mender } from "./judging/oddities.ts";
import { propose } from "./reading/propose.ts";
import type { Choices, Preview, Source, WordList } from "./types.ts";

async function unjudged(file: Opened, choices: Choices): Promise<Preview> {
  const grid = await gridOf(file, choices);
  const { reading, suspicions } = propose(grid, choices);
  const { odd = "keep" } = choices;
  const whole = entriesOf(grid, reading);
  const list = odd === "keep" ? whole : entriesOf(grid, reading, mender(whole, reading, odd));
  return { grid, reading, list, suspicions: [...(grid.suspicions ?? []), ...suspicions] };
}

/** Throws an InputError whose notice reads well after "FILE: ". */
export async function previewList(source: Source, choices: Choices = {}): Promise<Preview> {
  const file = await open(source, choices);
  const first = await unjudged(file, choices);
  const doubts = await doubtsOf(first, choices, async (way) => {
    const start = startOf(way.encoding ? await open(source, way) : file);
    return { ...(await unjudged(start, { ...choices, ...way })), isWhole: start.isWhole };
  });
  return { ...first, list: { ...first.list, doubts } };
}

export function checkUsable(list: WordList): WordList {
  if (list.entries.length > 0) return list;
  const example =
    list.skipped.findLast((line) => isLoss(line) && typeof line.text === "string") ??
    list.skipped[0];
  if (!example) throw new InputError("list-unusable");
  const text = excerpt(String(example.text));
  throw new InputError("list-unusable-because", { ...example.reason.values, text });
}

/** As `previewList`, but a list with no usable entry is refused too. */
export async function readList(
  content: Source["content"],
  name = "",
  choices: Choices = {},
): Promise<WordList> {
  return checkUsable((await previewList({ content, name }, choices)).list);
}
