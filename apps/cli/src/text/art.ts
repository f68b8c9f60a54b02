import type { Art } from "@hangman/engine";
import { strokesShown } from "@hangman/session";

/** Each row is the finished picture beside its order: a digit says which stroke draws that place. */
type Drawing = readonly (readonly [picture: string, order: string])[];
export type Drawings = Readonly<Record<Art, Drawing>>;

// biome-ignore format: the two columns are meant to be read side by side
export const DRAWINGS: Drawings = {
  gallows: [
    ["    ___________",    ""],
    ["    |         |",    ""],
    ["    |         0",    "              1"],
    ["    |        /|\\",  "             324"],
    ["    |        / \\",  "             5 6"],
    ["    |",              ""],
    ["    |",              ""],
  ],
  stick: [
    [" O",                 " 1"],
    ["\\|/",               "324"],
    [" |",                 " 5"],
    ["/ \\",               "6 7"],
  ],
  stand: [
    ["_____",              ""],
    ["|/  |",              ""],
    ["|   O",              "    1"],
    ["|  /|\\",            "   324"],
    ["|  / \\",            "   5 6"],
    ["|",                  ""],
    ["+-----+",            ""],
  ],
  snowman: [
    [" *    ___    *",     "      666"],
    ["    _|___|_",        "    6666666"],
    ["     (o.o)   .",     "     35553"],
    ["  \\_(  :  )_/",     "  442  2  244"],
    ["   (   :   )",       "   1   1   1"],
    [" . (_______)",       "   111111111"],
    ["~~~~~~~~~~~~~~~",    ""],
  ],
  flower: [
    ["      .-.",          "      666"],
    ["   .-(   )-.",       "   556   655"],
    ["  (   (@)   )",      "  5   444   5"],
    ["   '-(_ _)-'",       "   5544 4455"],
    ["   (\\  |  /)",      "   22  1  33"],
    ["     \\ | /",        "     2 1 3"],
    [" ,,,,,,|,,,,,,",     "       1"],
  ],
  none: [],
};

export function strokesIn(art: Art): number {
  return Math.max(0, ...DRAWINGS[art].flatMap(([, order]) => [...order].map(Number)));
}

/** `ink` styles the strokes, as against the scenery that is there from the start. */
export function picture(
  art: Art,
  round: { readonly misses: number; readonly maxMisses: number },
  ink = (stroke: string): string => stroke,
  drawings = DRAWINGS,
): string[] {
  const shown = strokesShown(round, strokesIn(art));
  return drawings[art].map(([row, order]) =>
    [...row]
      .map((character, column) => {
        const stroke = Number(order[column] ?? 0);
        if (stroke === 0) return character;
        return stroke <= shown ? ink(character) : " ";
      })
      .join("")
      .trimEnd(),
  );
}
