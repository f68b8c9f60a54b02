import { filledCells, tidy } from "./cells.ts";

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

export interface Name {
  readonly kind: keyof typeof NAMES | "language";
  /** The lower, the surer. */
  readonly rank: number;
}

/** Headers are often typed without their accents. */
const bare = (name: string): string => name.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
const known = new Map<string, Name>();

function knownNames(): Map<string, Name> {
  if (known.size > 0) return known;
  for (const [kind, names] of Object.entries(NAMES) as [Name["kind"], string][])
    for (const [rank, name] of names.split(/\s+/).entries()) known.set(bare(name), { kind, rank });
  for (const speaker of "en de es fr it nl pl pt ru sv tr uk".split(" ")) {
    const names = new Intl.DisplayNames(speaker, { type: "language" });
    for (const tag of LANGUAGES)
      known.set(bare(names.of(tag) ?? tag), { kind: "language", rank: 0 });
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
  const parts = filledCells(bare(text.replace(/(?<=[a-z])(?=[A-Z])/g, "_")).split(/[ _-]/));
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
