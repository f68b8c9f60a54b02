import { ALL_MISS_LIMITS, ARTS, InputError } from "@hangman/engine";
import { Dealer, type DealOptions } from "@hangman/session";
import { BANK_LANGUAGES, categoriesOf, LEVELS, span } from "@hangman/words";
import type { Sitting } from "../play/sitting.ts";
import { readNamedList, skippedNotices } from "../storage/list-file.ts";
import { table } from "../text/layout.ts";
import { askText, pick, unlessCancelled } from "./dialogs.ts";
import type { Message } from "./frame.ts";
import type { Terminal } from "./terminal.ts";

type Change = Partial<DealOptions> & { readonly picture?: Sitting["art"]; readonly asks?: boolean };
type Choice = readonly [label: string, change: Change];

interface Setting {
  readonly name: string;
  readonly current: string;
  choose(): Promise<Change>;
}

const ANY = "any";
const UNNARROWED = { category: undefined, level: undefined, length: undefined } as const;

function lengthText({ asksLength, dealer }: Sitting): string {
  const { length } = dealer.options;
  if (asksLength) return "ask";
  return length ? span(length) : ANY;
}

function sourceText({ source }: DealOptions): string {
  if (source.mode === "list") return source.list.title ?? "your list";
  return source.mode === "bank" ? "built-in" : source.mode;
}

async function chooseList(terminal: Terminal, sitting: Sitting): Promise<Change> {
  const lines = ["Type the path of your own list.", "Enter alone chooses the built-in words."];
  const path = (await askText(terminal, { title: "Words", lines, prompt: "File: " })).trim();
  if (path === "") return { ...UNNARROWED, source: { mode: "bank" } };
  const list = await readNamedList(path);
  sitting.notices.push(...skippedNotices(list));
  return { ...UNNARROWED, source: { mode: "list", list } };
}

function settingsOf(terminal: Terminal, sitting: Sitting): Setting[] {
  const { options } = sitting.dealer;
  const without = (change: Change): Dealer =>
    new Dealer(sitting.session, { ...options, ...change });
  const picked = (
    name: string,
    current: string,
    offer: () => Promise<Choice[]> | Choice[],
  ): Setting => ({
    name,
    current,
    async choose() {
      const choices = await offer();
      const rows = choices.map(([label]) => label);
      const index = await pick(terminal, { title: name, rows, selected: rows.indexOf(current) });
      return choices[index]?.[1] ?? {};
    },
  });
  const toggled = (name: string, key: "clues" | "evil"): Setting => ({
    name,
    current: options[key] ? "on" : "off",
    choose: async () => ({ [key]: !options[key] }),
  });
  return [
    { name: "Words", current: sourceText(options), choose: () => chooseList(terminal, sitting) },
    picked("Language", BANK_LANGUAGES[options.lang] ?? options.lang, () =>
      Object.entries(BANK_LANGUAGES).map(([lang, name]) => [name, { ...UNNARROWED, lang }]),
    ),
    picked("Category", options.category ?? ANY, async () => {
      const names = categoriesOf(await without({ ...UNNARROWED, evil: false }).pool());
      return [undefined, ...names].map((category) => [category ?? ANY, { category }]);
    }),
    picked("Level", options.level ?? ANY, () =>
      [undefined, ...LEVELS].map((level) => [level ?? ANY, { level }]),
    ),
    picked("Length", lengthText(sitting), async () => [
      [ANY, { length: undefined, asks: false }],
      ["ask", { length: undefined, asks: true }],
      ...(await without({ length: undefined }).lengths()).map(
        (min): Choice => [`${min}`, { length: { min, max: min }, asks: false }],
      ),
    ]),
    picked("Misses", `${options.misses}`, () =>
      ["auto" as const, ...ALL_MISS_LIMITS].map((misses) => [`${misses}`, { misses }]),
    ),
    picked("Picture", sitting.art, () => ARTS.map((picture) => [picture, { picture }])),
    toggled("Show clues", "clues"),
    toggled("Evil host", "evil"),
  ];
}

/** A choice that leaves no word to deal throws, and changes nothing. */
async function apply(sitting: Sitting, { picture, asks, ...change }: Change): Promise<void> {
  const dealer = new Dealer(sitting.session, { ...sitting.dealer.options, ...change });
  await dealer.pool();
  sitting.dealer = dealer;
  sitting.art = picture ?? sitting.art;
  sitting.asksLength = asks ?? sitting.asksLength;
}

/** Goes on until Esc. */
export async function editSettings(terminal: Terminal, sitting: Sitting): Promise<void> {
  let message: Message | undefined;
  for (let selected = 0; ; ) {
    const settings = settingsOf(terminal, sitting);
    const rows = table(settings.map(({ name, current }) => [name, current]));
    selected = await pick(terminal, {
      title: "Options",
      rows,
      selected,
      message,
      action: "change",
    });
    message = undefined;
    try {
      const change = await unlessCancelled((settings[selected] as Setting).choose());
      if (change) await apply(sitting, change);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      message = { text: error.message, tone: "notice" };
    }
  }
}
