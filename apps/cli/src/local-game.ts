import { makeLink } from "@hangman/challenge/link";
import { baseLanguage, InputError, type Notice, notice, suggestLanguage } from "@hangman/engine";
import type { Choices } from "@hangman/lists";
import {
  createSession,
  DEFAULT_SETTINGS,
  type LocalSession,
  localSolver,
  type Ports,
  type Session,
  type Settings,
  type View,
  viewWhen,
} from "@hangman/session";
import { firstBank } from "@hangman/words";
import { type Options, rulesIn } from "./arguments/options.ts";
import { STYLES } from "./line/styles.ts";
import type { OpenList } from "./storage/list-file.ts";
import { loadBank, openJournal } from "./storage/ports.ts";
import type { Speaker } from "./voice/speaker.ts";

const NO_VOICE = notice("no-voice");

function settingsFrom(options: Options): Settings {
  const { lang = "en", words: list, category, level, word, clue, practice, seed } = options;
  if (clue !== undefined && word === undefined) throw new InputError("clue-without-word");
  const style = STYLES[options.style ?? "classic"];
  const asksLength = options.length === "ask";
  const length = options.length === "ask" ? undefined : options.length;
  return {
    ...DEFAULT_SETTINGS,
    ...{ lang, list, category, level, word, clue, practice, seed, asksLength },
    ui: options.ui,
    shortest: length?.min,
    longest: length?.max,
    misses: asksLength ? "auto" : style.misses,
    picture: style.art,
    ...rulesIn(options, "settings"),
  };
}

/** A session on this machine's files, with the settings of one run. */
export class LocalGame {
  settings: Settings;
  readonly ports: Ports;
  /** In a room, the server's takes its place. */
  session: Session;
  private readonly own: LocalSession;
  /** The web app's address, if the player gave one, for the link to a result. */
  readonly site: string | undefined;
  private readonly lists = new Map<string, OpenList>();
  readonly options: Options;
  /** There is none until a word is to be spoken. */
  speaker: Speaker | undefined;
  private warnings: Notice[] = [];
  private readonly told = new WeakSet<Notice>();

  static async open(options: Options): Promise<LocalGame> {
    const game = new LocalGame(options, await openJournal(options));
    // A wrong address is refused now, and not once there is a result to lose.
    if (options.site !== undefined) makeLink(options.site, "");
    if (options.words !== undefined) await game.readList(options.words);
    return game;
  }

  private constructor(options: Options, journal: Ports["journal"]) {
    this.options = options;
    this.settings = settingsFrom(options);
    this.site = options.site ?? /https?:\/\/[!"$-;=?-~]+(?=#play=)/.exec(options.code ?? "")?.[0];
    this.ports = {
      journal,
      loadBank,
      solver: localSolver(loadBank),
      openList: async (path) => this.lists.get(path) ?? this.readList(path),
      settings: () => this.settings,
      now: () => new Date(),
      random: Math.random,
    };
    this.own = createSession(this.ports);
    this.session = this.own;
  }

  /** A word's clock stands still until the work is done. */
  async unwatched<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const saved = (): Promise<View> => viewWhen(this.own, (it) => it.waitingFor !== "journal");
    this.own.watch(false);
    await saved();
    const result = await work();
    this.own.watch(true);
    await saved();
    return result;
  }

  /** Takes the words' language from the player's own words or the locale, as a browser does. */
  async followLocale(tags: readonly string[]): Promise<void> {
    const { word, list, category, seed } = this.settings;
    const own = word ?? (list && (await this.ports.openList(list)).entries.map(({ text }) => text));
    // A seed gives the same spellings in every country, and a category's name is in one bank only.
    const wanted = seed === undefined ? tags : tags.map(baseLanguage);
    const bank = category === undefined ? firstBank(wanted) : undefined;
    this.settings = {
      ...this.settings,
      lang: own ? suggestLanguage([own].flat(), tags) : (bank ?? "en"),
    };
  }

  /** Says the word in play, if it is a spoken one and has just come up. */
  async sayNewWord(): Promise<void> {
    if (!this.session.view().round?.isSpoken) return;
    this.speaker ??= new (await import("./voice/speaker.ts")).Speaker(this.session);
    await this.speaker.sayIfNew();
    // A session of its own says this by itself.
    if (this.session.view().room && !this.speaker.hasVoice && !this.told.has(NO_VOICE)) {
      this.told.add(NO_VOICE);
      this.warn(NO_VOICE);
    }
  }

  /** Whether + would say the word in play. */
  get canSayAgain(): boolean {
    return this.speaker?.hasVoice === true && this.session.speech() !== null;
  }

  /** Null unless what was typed asks to hear a spoken word. Otherwise, what came of it. */
  async sayAgainFor(typed: string): Promise<Notice | null> {
    const { round, screen, room } = this.session.view();
    const isInPlay = (room?.state ?? screen) === "playing";
    const isAsked = typed.trim() === "+" && round?.isSpoken && isInPlay;
    return (isAsked && (await this.speaker?.say())) || null;
  }

  /** The title of the list that the settings deal from. */
  get listTitle(): string | null {
    const { list } = this.settings;
    return list === undefined ? null : (this.lists.get(list)?.title ?? list);
  }

  async readList(name: string, choices?: Choices): Promise<OpenList> {
    const { listNotices, openList } = await import("./storage/list-file.ts");
    // The options that say how to read a file are about the one that they came with.
    const list = await openList(name, name === this.options.words ? this.options : {}, choices);
    this.warnings = listNotices(list);
    this.lists.set(name, list);
    return list;
  }

  /** As it was last read. */
  listNamed(name: string | undefined): OpenList | undefined {
    return name === undefined ? undefined : this.lists.get(name);
  }

  /** Once a preview has shown them. */
  forgetListWarnings(): void {
    this.warnings = [];
  }

  warn(warning: Notice): void {
    this.warnings.push(warning);
  }

  /** Each is given out once. */
  takeWarnings(view: View): Notice[] {
    const fresh = view.warnings.filter((warning) => !this.told.has(warning));
    for (const warning of fresh) this.told.add(warning);
    return [...this.warnings.splice(0), ...fresh];
  }
}
