import { cleanText, InputError, MATCH_LIMITS, refusePlayers } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { MatchOptions } from "@hangman/session";
import type { FullScreen } from "../full-screen.ts";
import { type Choice, type Field, fillIn, picked, toggled } from "../widgets/form.ts";
import { askUntilValid } from "../widgets/question.ts";

const WORD_COUNTS = [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 16, 20, 24, 30, 50];
const SECONDS = [10, 15, 20, 30, 45, 60, 90, 120, 180, 300];

function parsePlayers(typed: string, isDuel: boolean): Partial<MatchOptions> {
  const players = typed.split(",").map(cleanText).filter(Boolean);
  if (players.length === 0) return { players: undefined };
  const refusal = refusePlayers(players);
  if (refusal) throw new InputError(refusal);
  if (isDuel && players.length !== 2) throw new InputError("duel-needs-two");
  return { players };
}

export function timeField(seconds: number | undefined): Field<{ seconds?: number }> {
  const time = (limit?: number): string =>
    limit ? say("form-seconds", { seconds: limit }) : say("form-none");
  return picked("form-time", time(seconds), () =>
    [undefined, ...SECONDS].map((limit) => [time(limit), { seconds: limit }]),
  );
}

function fieldsOf(
  { rounds, players, seconds, survival }: MatchOptions,
  isDuel: boolean,
): Field<MatchOptions>[] {
  const usual = say(isDuel ? "form-until-ended" : "form-usual-words");
  const question = {
    title: say("form-players"),
    lines: [isDuel ? say("duel-players-question") : say("players-question", MATCH_LIMITS.players)],
    prompt: say("players-prompt"),
  };
  return [
    picked("form-word-count", `${rounds ?? usual}`, () =>
      [undefined, ...WORD_COUNTS].map(
        (count): Choice<MatchOptions> => [`${count ?? usual}`, { rounds: count }],
      ),
    ),
    {
      name: "form-players",
      current: players?.join(", ") ?? say(isDuel ? "form-no-names" : "form-alone"),
      change: (terminal) =>
        askUntilValid(terminal, question, (typed) => parsePlayers(typed, isDuel)),
    },
    timeField(seconds),
    ...(isDuel
      ? []
      : [toggled<MatchOptions>("survival", survival === true, { survival: !survival })]),
  ];
}

/** The words and their rules are the options'. */
export async function setUp(app: FullScreen, type: "match" | "duel"): Promise<void> {
  const form = {
    title: say(type),
    submit: "form-start",
    fields: (options: MatchOptions) => fieldsOf(options, type === "duel"),
    takeMessage: () => app.takeMessage(),
  } as const;
  const options = await fillIn<MatchOptions>(app.terminal, form, {});
  if (options) await app.send({ type, ...options });
}
