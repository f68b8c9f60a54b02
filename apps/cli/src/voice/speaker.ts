import { setTimeout as pause } from "node:timers/promises";
import { type Notice, notice } from "@hangman/engine";
import type { Session } from "@hangman/session";
import { sayAloud } from "./speech-program.ts";

/** A person need wait only to learn whether there is a voice. A pipe would rush past the word. */
const PATIENCE_MS = process.stdin.isTTY ? 250 : 5_000;

/** Says each word of a session that is to be spoken, and falls silent once it is out of play. */
export class Speaker {
  private readonly session: Session;
  private speaking = new AbortController();
  /** The word that was last begun. */
  private roundId: string | null = null;
  hasVoice = true;

  constructor(session: Session) {
    this.session = session;
    session.subscribe(({ roundId }) => {
      if (roundId === this.roundId && session.speech()) return;
      this.speaking.abort();
      this.roundId = null;
    });
    process.on("exit", () => this.speaking.abort());
  }

  async sayIfNew(): Promise<void> {
    if (this.session.view().roundId !== this.roundId) await this.say();
  }

  /** Gives what to tell the player who asked for it. */
  async say(): Promise<Notice> {
    const speech = this.session.speech();
    if (!speech) return notice("said-by-host");
    this.speaking.abort();
    this.speaking = new AbortController();
    this.roundId = this.session.view().roundId;
    this.hasVoice = true;
    const { signal } = this.speaking;
    const said = sayAloud(speech, signal).catch(() => {
      if (signal.aborted) return;
      this.hasVoice = false;
      this.session.send({ type: "unheard" });
    });
    await Promise.race([said, pause(PATIENCE_MS, undefined, { ref: false })]);
    return notice(this.hasVoice ? "said-again" : "no-voice");
  }
}
