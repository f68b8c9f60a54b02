import type { MessageId } from "@hangman/engine";
import { dailyEdition } from "@hangman/session";
import type { FullScreen } from "../full-screen.ts";

interface Shortcut {
  readonly name: MessageId;
  run(app: FullScreen): Promise<unknown>;
}

/** The menu has three items. Everything else is on these keys, and loads on first use. */
export const SHORTCUTS: Readonly<Record<string, Shortcut>> = {
  o: { name: "key-options", run: async (app) => (await import("./settings.ts")).editSettings(app) },
  r: { name: "key-resume", run: (app) => app.send({ type: "resume" }) },
  m: {
    name: "key-match",
    run: async (app) => (await import("./match-form.ts")).setUpMatch(app),
  },
  w: { name: "key-teams", run: async (app) => (await import("./match-form.ts")).setUpTeams(app) },
  d: {
    name: "key-daily",
    run: (app) => app.send({ type: "daily", edition: dailyEdition(app.game.settings) }),
  },
  p: { name: "key-practice", run: (app) => app.send({ type: "practise" }) },
  s: { name: "key-stats", run: async (app) => (await import("./records.ts")).showStatistics(app) },
  h: { name: "key-history", run: async (app) => (await import("./records.ts")).browseHistory(app) },
  c: {
    name: "key-challenge",
    run: async (app) => (await import("./challenges.ts")).challenges(app),
  },
  v: { name: "key-duel", run: async (app) => (await import("./match-form.ts")).setUpDuel(app) },
  g: { name: "key-guessing", run: (app) => app.send({ type: "guessing" }) },
  t: { name: "key-teachers", run: async (app) => (await import("./teaching.ts")).teach(app) },
  l: {
    name: "key-languages",
    run: async (app) => (await import("./languages.ts")).chooseLanguages(app),
  },
};
