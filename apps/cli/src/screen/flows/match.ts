import { destinationOf } from "@hangman/challenge/hand-in";
import { matchTitle, nameAt, ruleTexts, say, scoreText, verdictTexts } from "@hangman/messages";
import type { BoardView, Command, View, ViewOn } from "@hangman/session";
import type { Key } from "../../text/keys.ts";
import { tableWithin, wrap } from "../../text/layout.ts";
import { resultCells, resultCodeLines } from "../../text/report.ts";
import type { KeyHint } from "../drawing/frame.ts";
import { bold, good } from "../drawing/paint.ts";
import type { FullScreen } from "../full-screen.ts";
import { boardWidth } from "../pages/board.ts";
import { bannerWithin } from "../pages/menu.ts";
import { resultPage } from "../pages/result.ts";
import { textLayouts } from "../pages/text.ts";
import { askText } from "../widgets/question.ts";
import { showToCopy } from "../widgets/reader.ts";
import { askSecretWord } from "../widgets/secret-word.ts";

type Match = NonNullable<View["match"]>;

const NARROW = 56;
const TO_MENU: KeyHint = ["Esc", "key-menu"];

function goingOn({ name, text }: Key): Command | undefined {
  if (name === "enter" || text === " ") return { type: "next" };
  return name === "escape" ? { type: "menu" } : undefined;
}

async function offerIntro(app: FullScreen, match: Match): Promise<Command | undefined> {
  const lines = (width: number): string[] => [
    ...wrap(matchTitle(match), width).map(bold),
    say("match-size", { count: match.total ?? 0 }),
    "",
    ...ruleTexts(match).flatMap((rule) => wrap(rule, boardWidth(width))),
  ];
  const keys: KeyHint[] = [["Space", "key-begin"], TO_MENU];
  return goingOn(await app.keyOn({ layouts: textLayouts(lines), keys }));
}

async function offerWordResult(app: FullScreen, view: BoardView): Promise<Command | undefined> {
  const mayEnd = view.offers.includes("end");
  const ending: KeyHint[] = mayEnd ? [["End", "key-end-match"]] : [];
  const keys: KeyHint[] = [["Space", "key-go-on"], ["Tab", "key-review"], ...ending, TO_MENU];
  const key = await app.keyOn(resultPage(view, app.game.settings.picture, keys));
  if (key.name === "tab") return { type: "review", id: view.roundId ?? undefined };
  return key.name === "end" && mayEnd ? { type: "end" } : goingOn(key);
}

async function askForWord(app: FullScreen, match: Match): Promise<Command> {
  const set = await askSecretWord(app.terminal, {
    title: matchTitle(match),
    lines: [scoreText(match), say("duel-look-away", { name: nameAt(match, match.turn ?? 0) })],
    prompt: say("duel-prompt", { name: nameAt(match, match.setter ?? 0) }),
    message: app.takeMessage(),
  });
  if (!set) return { type: "menu" };
  return /^ *$/.test(set.word) ? { type: "end" } : { type: "set-word", ...set };
}

function keepResultCode({ view: { id, match, report }, game, printedOnExit }: FullScreen): void {
  if (!report?.code) return;
  printedOnExit.set(`${id}`, resultCodeLines(report.code, game.site, match?.handIn).join("\n"));
}

async function handIn(app: FullScreen, match: Match): Promise<void> {
  const title = matchTitle(match);
  if (match.players.length === 1) {
    const known = match.players[0]?.name;
    const lines = [known ? say("name-kept", { name: known }) : say("name-question")];
    const name = await askText(app.terminal, { title, lines, prompt: say("name-prompt") });
    if (name === null) return;
    if (name.trim() !== "" && (await app.send({ type: "rename", name })).feedback) return;
  }
  const code = app.view.report?.code;
  if (!code) return;
  app.copy(destinationOf(match.handIn)?.linkFor(code) ?? code);
  keepResultCode(app);
  const lines = resultCodeLines(code, undefined, match.handIn);
  await showToCopy(app.terminal, title, lines, app.takeMessage());
}

async function offerReport(
  app: FullScreen,
  { match, offers }: ViewOn<"report">,
): Promise<Command | undefined> {
  const [headline = "", ...more] = verdictTexts(match);
  const lines = (width: number): string[] => [
    ...bannerWithin(headline, width).map((row) => bold(good(row))),
    ...more,
    scoreText(match),
    ...(match.results.length > 0
      ? ["", ...tableWithin(resultCells(match, width < NARROW), width)]
      : []),
  ];
  const hasMissed = offers.includes("retry");
  const keys: KeyHint[] = [
    ...(match.isChallenge ? [["+", "key-hand-in"] as const] : []),
    ...(hasMissed ? [["m", "key-missed"] as const] : []),
    ["p", "key-again"],
    TO_MENU,
  ];
  const key = await app.keyOn({ caption: matchTitle(match), layouts: textLayouts(lines), keys });
  if (key.text === "+" && match.isChallenge) await handIn(app, match);
  if (key.text.toLowerCase() === "m" && hasMissed) return { type: "retry" };
  if (key.text.toLowerCase() === "p") return { type: "again" };
  return key.name === "escape" ? { type: "menu" } : undefined;
}

/** Every screen of a match but the round itself. */
export async function offerMatch(
  app: FullScreen,
  view: ViewOn<"intro" | "setting" | "report" | "won" | "lost">,
): Promise<void> {
  keepResultCode(app);
  let command: Command | undefined;
  if (view.screen === "intro") command = await offerIntro(app, view.match);
  else if (view.screen === "setting") command = await askForWord(app, view.match);
  else if (view.screen === "report") command = await offerReport(app, view);
  else command = await offerWordResult(app, view);
  if (command) await app.send(command);
}
