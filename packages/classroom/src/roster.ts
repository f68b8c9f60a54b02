import { cleanText, excerpt, InputError } from "@hangman/engine";
import { nameKey } from "./names.ts";

type Row = readonly string[];

const headings = (names: string): RegExp =>
  new RegExp(`^(?:${names.split(" ").map(nameKey).join("|")})s?$`, "u");

/** What schools' lists call their columns, in the languages of the screens. */
const GIVEN = headings(
  "firstname givenname forename vorname rufname prénom voornaam roepnaam imię имя primeironome",
);
const FAMILY = headings(
  "lastname surname familyname nachname familienname nomdefamille apellido cognome achternaam nazwisko sobrenome apelido фамилия",
);
const WHOLE = headings(
  "name fullname student studentname pupil pupilname child learner schüler schülerin schülerinnen nom nomcomplet élève nomprénom nombre nombrecompleto nombreyapellido alumno alumna estudiante nome nomecompleto cognomeenome nomeecognome alunno alunni studente aluno naam leerling imięinazwisko uczeń фио ученик",
);
const TITLE = /^#|:$|^(?:class|classe?|klasse|clase|klas|klasa|turma|класс|year|grade)\b.*\d/iu;
const NUMBERING = /^(?:\d+ ?[.):-]?|[-*•–])\s*(?=\p{L})/u;

const isName = (cell: string): boolean => /^\P{N}*\p{L}/u.test(cell) && !cell.includes("@");

/** The columns that make a name, if this row is a header. */
function nameColumns(row: Row): number[] {
  const keys = row.map(nameKey);
  const [given, family, whole] = [GIVEN, FAMILY, WHOLE].map((heading) =>
    keys.findIndex((key) => heading.test(key)),
  ) as [number, number, number];
  // Beside "Vorname", "Name" is the family's. Beside "Apellidos", "Nombre" is the child's.
  const columns = given >= 0 ? [given, family >= 0 ? family : whole] : [whole, family];
  return columns.filter((column) => column >= 0);
}

function namesIn(lines: readonly Row[]): string[] {
  const isTyped = lines.every((line) => line.length <= 1 && !line[0]?.includes("\t"));
  const rows = lines
    .map((line) => (line.length === 1 ? (line[0] ?? "").split(/[\t;,]/) : line))
    .map((row) => row.map((cell) => cleanText(cell).replace(/^"|"$/g, "").replace(NUMBERING, "")))
    .filter((row) => row.some(Boolean));
  const header = rows.findIndex((row) => nameColumns(row).length > 0);
  const columns = nameColumns(rows[header] ?? []);
  // A workbook's next sheet begins with the header again.
  const isTitle = (row: Row): boolean =>
    row.filter(Boolean).length === 1 && TITLE.test(row.join(""));
  const body = rows
    .slice(header + 1)
    .filter((row) => `${row}` !== `${rows[header]}` && !isTitle(row));
  if ((rows[header]?.length ?? 0) > 1)
    return body.map((row) => columns.map((column) => row[column] ?? "").join(" "));
  const named = body.map((row) => row.filter(isName));
  // "Ann, Ben, Cem" are three pupils, but "Lee, Ann" among other lines is one.
  if (named.length === 1 || (isTyped && named.some((row) => row.length > 2))) return named.flat();
  return named.map((row) => row.slice(0, 2).join(isTyped ? ", " : " "));
}

/** The names in a pasted text's lines or a spreadsheet's rows. Throws an InputError for a name that is there twice. */
export function readRoster(rows: readonly Row[]): string[] {
  const names = namesIn(rows).map(cleanText).filter(isName);
  const seen = new Set<string>();
  const twice = names.find((name) => seen.size === seen.add(name.toLowerCase()).size);
  if (twice) throw new InputError("roster-twice", { name: excerpt(twice) });
  return names;
}
