import { filledCells, isCapitalised, tidy } from "./lines.ts";
import type { Row } from "./types.ts";

// Where a table has two names of a kind, the earlier one here wins.
const NAMES = {
  word: `word term answer phrase vocabulary vocab spelling front headword solution palabra término
    vocabulario respuesta mot terme vocabulaire réponse wort wörter begriff vokabel vokabeln antwort
    lösung palavra termo parola parole termine woord woorden ord sana słowo słówko hasło slovo
    kelime слово слова термин ответ λέξη`,
  clue: `clue hint definition meaning description question translation back tip explanation pista
    definición significado traducción pregunta indice définition traduction sens hinweis tipp
    bedeutung übersetzung erklärung frage dica definição tradução indizio definizione traduzione
    significato definitie betekenis vertaling ledtråd vihje podpowiedź definicja tłumaczenie
    znaczenie překlad anlam ipucu подсказка определение перевод значение вопрос`,
  category: `category categories theme topic subject group categoría tema catégorie thème kategorie
    thema categoria categorie kategoria kategori категория тема`,
  other: `# no nr n° number id note level difficulty example sentence week unit lesson tag type page
    class count length frequency pos speech gender plural pronunciation ipa date image audio`,
};
const LANGUAGES =
  "ar cs da de el en es fi fr hu it ja ko la nl no pl pt ro ru sv tr uk vi zh".split(" ");
const MAX_ROWS_ABOVE = 12;

export interface Name {
  readonly kind: keyof typeof NAMES | "language";
  /** The lower, the surer. */
  readonly rank: number;
}

const known = new Map<string, Name>();

function knownNames(): Map<string, Name> {
  if (known.size > 0) return known;
  for (const [kind, names] of Object.entries(NAMES) as [Name["kind"], string][])
    for (const [rank, name] of names.split(/\s+/).entries()) known.set(name, { kind, rank });
  for (const speaker of "en de es fr it nl pl pt ru sv".split(" ")) {
    const names = new Intl.DisplayNames(speaker, { type: "language" });
    for (const tag of LANGUAGES)
      known.set(names.of(tag)?.toLowerCase() ?? tag, { kind: "language", rank: 0 });
  }
  for (const tag of ["en", "es", "fr", "de", "pt", "ru"])
    known.set(tag, { kind: "language", rank: 0 });
  return known;
}

/** What a cell says of its column, as in "Spelling Words (week 3):". */
export function nameOf(cell = ""): Name | undefined {
  const text = tidy(cell.slice(0, 60))
    .replace(/\(.*\)|["*:.\d]/g, "")
    .replace(/(?: ?\/| or ).*/, "");
  const parts = filledCells(
    text
      .replace(/(?<=[a-z])(?=[A-Z])/g, "_")
      .toLowerCase()
      .split(/[ _-]/),
  );
  // Any definition may end in "word" or "back", so a longer name has to look like one.
  if (
    parts.length > 3 ||
    (parts.length > 1 && !/^\p{Lu}|_|[a-z][A-Z]|^(?:spelling|vocab|key|secret|target)/u.test(text))
  )
    return;
  const [first, last] = [parts[0], parts.at(-1)].map(
    (part = "") => knownNames().get(part) ?? knownNames().get(part.replace(/s$/, "")),
  );
  const name = first?.kind === "language" && last?.kind === "word" ? first : (last ?? first);
  return name && parts.length > 1 ? { ...name, rank: name.rank + 0.5 } : name;
}

/** Quicker than `nameOf`, as it needs no language's name. */
export const namesWords = (cell: string): boolean =>
  NAMES.word.split(/\s+/).includes(cell.toLowerCase().replace(/(?<=[a-z]{3})s$/, ""));

const kindsIn = (row: Row = []): (Name["kind"] | undefined)[] =>
  filledCells(row)
    .slice(0, 100)
    .map((cell) => nameOf(cell)?.kind);

/** "answer" and "word" are words too, so one known name alone needs more to go on. */
function namesColumns(row: Row, next: Row, isFirst: boolean): boolean {
  const kinds = kindsIn(row);
  const named = kinds.filter(Boolean);
  const words = named.filter((kind) => kind === "word" || kind === "language");
  if (named.includes("language") && kindsIn(next).includes("language")) return false;
  if (words.length > 0 && named.length > 1 && named.length * 3 > kinds.length) {
    const isPair = named.includes("language") || new Set(named).size > 1;
    if (isPair || row.every((cell) => isCapitalised(cell) || cell === "")) return true;
  }
  if (
    !isFirst ||
    kinds.length > 8 ||
    (next.length === 0 && kinds.length > 2) ||
    filledCells(row).some((cell) => cell.length > 25)
  )
    return false;
  const standsOut = (cell: string, at: number): boolean =>
    isCapitalised(cell) && !isCapitalised(next[at]);
  if (row.some((cell, at) => standsOut(cell, at) && nameOf(cell)?.kind === "word")) return true;
  return row
    .slice(1)
    .some((cell) =>
      /^\s*(?:clue|hint|definition|description|category|meaning|translation)s?\s*$/i.test(cell),
    );
}

/** The place of the row that names several columns, below any titles. */
export function findHeader(rows: readonly Row[]): number | null {
  const top = [...rows.slice(0, 200).entries()].filter(([, row]) => filledCells(row).length > 0);
  const wide = top
    .slice(0, top.some(([, row]) => row[0] === "") ? 200 : MAX_ROWS_ABOVE)
    .filter(([, row]) => filledCells(row).length > 1);
  const found = wide
    .slice(0, 4)
    .find(([, row], rank) =>
      namesColumns(row, (wide[rank + 1] ?? wide[rank - 1])?.[1] ?? [], rank === 0),
    );
  return found?.[0] ?? null;
}
