import {
  cleanText,
  type Entry,
  excerpt,
  InputError,
  MAX_WORD_LENGTH,
  type Notice,
  notice,
  type Unplayable,
  whyUnplayable,
} from "@hangman/engine";

/** The variants of the catalogue's messages about a skipped line. */
type Why =
  | Unplayable
  | "heading"
  | "comment"
  | "word-count"
  | "duplicate"
  | "possessive"
  | "lost-character"
  | "clue-without-word"
  | "row-without-word"
  | "extra-column"
  | "other-sheet"
  | "too-many";

export interface Skipped {
  /** Short, and safe to show. A notice stands for the lines that are too many to list. */
  readonly text: string | Notice;
  readonly reason: Notice;
}

export interface WordList {
  readonly title: string | null;
  readonly entries: Entry[];
  readonly skipped: Skipped[];
}

const because = (why: Why): Notice => notice("skipped-because", { why, max: MAX_WORD_LENGTH });

export const isHeading = ({ reason }: Skipped): boolean => reason.values?.why === "heading";

const MAX_LENGTH = { clue: 500, name: 100, skipped: 80 };
const MAX_SKIPPED = 500_000;
const SIMPLE_WORD = /^[a-zA-Z][a-zA-Z']{0,60}$/;

/** Whatever is cut off here is far past every limit, and cleaning it would be slow. */
export const clip = (raw: string): string => raw.trim().slice(0, 1200);

function tidy(raw: string, limit: number): string | null {
  return raw === "" ? null : excerpt(cleanText(clip(raw)), limit) || null;
}

/** Equal for entries that differ only in case, or in the shape of an apostrophe. */
function keyOf(text: string): string {
  return text.toLowerCase().replaceAll("’", "'").replaceAll("i\u0307", "i");
}

/** Every reader hands what it finds to this, so that all kinds of list obey the same rules. */
export class ListBuilder {
  private title: string | null = null;
  private readonly entries: Entry[] = [];
  private readonly skipped: (Skipped & { readonly text: string })[] = [];
  private unlisted = 0;
  private readonly keys = new Set<string>();
  /** Entries that end in 's, whose owner may yet be listed further down. */
  private readonly owners = new Map<Entry, string>();

  /** The first name that is given stays. */
  name(title: string): void {
    this.title ??= tidy(title, MAX_LENGTH.name);
  }

  /** The quick way in for a dictionary's lines. False if the line needs a closer look. */
  addIfSimple(line: string): boolean {
    if (!SIMPLE_WORD.test(line)) return false;
    const reason = this.take(line, line.toLowerCase(), null, null);
    if (reason) this.record(line, reason);
    return true;
  }

  add(word: string, rawClue = "", rawCategory = ""): void {
    const text = cleanText(clip(word));
    const clue = tidy(rawClue, MAX_LENGTH.clue);
    if (text === "") {
      this.skip(rawClue, "clue-without-word");
      return;
    }
    const reason =
      whyUnplayable(text) ??
      (text.includes("\uFFFD") ? "lost-character" : null) ??
      this.take(text, keyOf(text), clue, tidy(rawCategory, MAX_LENGTH.name));
    if (reason) this.skip(text, reason);
  }

  skip(raw: string, reason: Why): void {
    const text = tidy(raw, MAX_LENGTH.skipped);
    if (text) this.record(text, reason);
  }

  finish(): WordList {
    const late = new Set<Entry>();
    for (const [entry, owner] of this.owners) if (this.keys.has(owner)) late.add(entry);
    for (const { text } of late) this.skip(text, "possessive");
    const { title, skipped, unlisted } = this;
    const entries = late.size > 0 ? this.entries.filter((entry) => !late.has(entry)) : this.entries;
    if (entries.length === 0) {
      const example = skipped.findLast((line) => !isHeading(line)) ?? skipped[0];
      if (!example) throw new InputError("list-unusable");
      const values = { ...example.reason.values, text: excerpt(example.text) };
      throw new InputError("list-unusable-because", values);
    }
    if (unlisted === 0) return { title, entries, skipped };
    const rest = { text: notice("skipped-more", { count: unlisted }), reason: because("too-many") };
    return { title, entries, skipped: [...skipped, rest] };
  }

  /** Keeps the entry, or says why the list has no need of it. */
  private take(
    text: string,
    key: string,
    clue: string | null,
    category: string | null,
  ): Why | null {
    const owner = clue === null && key.endsWith("'s") ? key.slice(0, -2) : null;
    if (owner !== null && this.keys.has(owner)) return "possessive";
    const known = this.keys.size;
    if (this.keys.add(key).size === known) return "duplicate";
    const entry = { text, clue, category };
    this.entries.push(entry);
    if (owner !== null) this.owners.set(entry, owner);
    return null;
  }

  private record(text: string, reason: Why): void {
    if (this.skipped.length < MAX_SKIPPED) this.skipped.push({ text, reason: because(reason) });
    else this.unlisted += 1;
  }
}
