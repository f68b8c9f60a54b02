import { availableParallelism, cpus, loadavg, totalmem, type } from "node:os";
import { benchClasses } from "./classes.ts";
import { benchJournal } from "./journal.ts";
import { benchKeyPress } from "./key-press.ts";
import { benchLists } from "./lists.ts";
import { benchLongMatch } from "./long-match.ts";
import { type Need, pathOf, SetupError } from "./prerequisites.ts";
import { hangman, runPiped } from "./processes.ts";
import { benchRestart } from "./restart.ts";
import { benchRooms } from "./rooms.ts";
import { markdownTable, type Row } from "./rows.ts";
import { benchSolver } from "./solver.ts";
import { benchStart } from "./start.ts";
import { benchWeb } from "./web.ts";
import { benchWebJournal } from "./web-journal.ts";

interface Section {
  readonly name: string;
  readonly title: string;
  readonly needs: readonly Need[];
  run(): Promise<Row[]>;
}

const SECTIONS: readonly Section[] = [
  {
    name: "start",
    title: "Start-up on Node 22, against `node -e 0`",
    needs: ["node-22", "wamerican", "bsdgames", "time"],
    run: benchStart,
  },
  { name: "lists", title: "Large lists", needs: ["wamerican", "time"], run: benchLists },
  {
    name: "journal",
    title: "10,000 saved rounds, against none",
    needs: [],
    run: benchJournal,
  },
  {
    name: "long-match",
    title: "A long match",
    needs: [],
    run: benchLongMatch,
  },
  { name: "web", title: "The web app", needs: ["chromium", "wamerican"], run: benchWeb },
  {
    name: "keys",
    title: "Key to paint, throttled 4×, against a bare page",
    needs: ["chromium"],
    run: benchKeyPress,
  },
  {
    name: "web-journal",
    title: "The web app with 10,000 saved rounds, against none",
    needs: ["chromium"],
    run: benchWebJournal,
  },
  {
    name: "classes",
    title: "Five classes of 30 over 40 weeks, against one class with one week",
    needs: ["chromium"],
    run: benchClasses,
  },
  { name: "rooms", title: "Rooms", needs: ["redis-server"], run: benchRooms },
  {
    name: "restart",
    title: "A room of 250 with 15,000 guesses, after `kill -9`",
    needs: ["redis-server"],
    run: benchRestart,
  },
  {
    name: "solver",
    title: "The solver",
    needs: ["wamerican", "wamerican-huge", "time"],
    run: benchSolver,
  },
];

function sectionNamed(name: string): Section {
  const section = SECTIONS.find((known) => known.name === name);
  if (section) return section;
  const names = SECTIONS.map((known) => known.name).join(", ");
  throw new SetupError(`There is no section "${name}". Choose from: ${names}.`);
}

function hardware(): string {
  const memory = `${Math.round(totalmem() / 1024 ** 3)} GiB`;
  const cores = `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}`;
  const load = `load average ${loadavg()[0]?.toFixed(1)} at the start`;
  return `Node ${process.versions.node} on ${type()}, ${cores}, ${memory}; ${load}.`;
}

/** Resolves to whether every target was met. */
async function bench(names: readonly string[]): Promise<boolean> {
  const sections = names.length > 0 ? names.map(sectionNamed) : SECTIONS;
  for (const need of sections.flatMap(({ needs }) => needs)) pathOf(need);
  console.log(hardware());
  // The first run of a changed checkout builds it.
  await runPiped(hangman("--version"));
  const rows: Row[] = [];
  for (const { title, run } of sections) {
    console.log(`\n### ${title}\n`);
    const measured = await run();
    console.log(markdownTable(measured));
    rows.push(...measured);
  }
  return rows.every(({ met }) => met !== false);
}

process.on("SIGINT", () => process.exit(130));
try {
  process.exitCode = (await bench(process.argv.slice(2).filter((name) => name !== "--"))) ? 0 : 1;
} catch (error) {
  console.error(error instanceof SetupError ? error.message : error);
  process.exitCode = 2;
}
