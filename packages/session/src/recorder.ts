import { isProblem, type Journal, type JournalRecord, settle } from "@hangman/journal";

/** The journal as a round sees it: it never throws, so that the game plays on when saving fails. */
export class Recorder {
  /** Says why rounds are not being saved. Taken by whoever shows it, and never set again. */
  notice: string | null = null;
  private hasFailed = false;
  private readonly unsavedWords: string[] = [];
  private readonly journal: Journal;

  constructor(journal: Journal) {
    this.journal = journal;
  }

  /** A round's saved records, or null if they cannot be read and so must be left alone. */
  async read(id: string): Promise<readonly JournalRecord[] | null> {
    try {
      const records = settle(id, await this.journal.read(id));
      if (!isProblem(records)) return records;
      this.fail(`the saved copy of this round ${records.problem}`);
    } catch (error) {
      this.fail(error);
    }
    return null;
  }

  /** Appends what the journal lacks, and returns what it then holds: another writer may have won. */
  async save(id: string, records: readonly JournalRecord[]): Promise<readonly JournalRecord[]> {
    const saved = await this.read(id);
    if (saved && saved.length >= records.length) return saved;
    try {
      if (saved) {
        await this.journal.append(id, records.slice(saved.length));
        return (await this.read(id)) ?? [];
      }
    } catch (error) {
      this.fail(error);
    }
    const event = records.at(-1)?.event;
    if (event?.type === "round.started") this.unsavedWords.push(event.word);
    return [];
  }

  async dealtWords(): Promise<string[]> {
    const saved = await this.journal.dealtWords().catch(() => []);
    return [...saved, ...this.unsavedWords];
  }

  private fail(cause: unknown): void {
    if (this.hasFailed) return;
    this.hasFailed = true;
    const reason = cause instanceof Error ? cause.message || cause.name : String(cause);
    this.notice = `Not saving: ${reason.replace(/\.$/, "")}. You can still play.`;
  }
}
