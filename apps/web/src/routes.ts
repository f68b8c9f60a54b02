import type { Navigation } from "@hangman/engine";
import type { ComponentType } from "preact";
import { Home } from "./pages/home.tsx";
import { RoundPage } from "./pages/round.tsx";

export interface PageProps {
  /** What follows `=` in the address. */
  readonly argument: string;
}

export type PageComponent = ComponentType<PageProps>;

/** The addresses that stand for a screen of the machine. */
export const MACHINE_ROUTES: ReadonlyMap<string, Navigation["type"]> = new Map([
  ["how-to-play", "howto.opened"],
  ["bye", "game.exited"],
]);

// Only the menu and a plain round belong to the first load.
const PAGES = new Map<string, () => Promise<PageComponent>>([
  ["round", async () => RoundPage],
  ["play", async () => (await import("./pages/play-code.tsx")).PlayCodePage],
  ["daily", async () => (await import("./pages/daily.tsx")).DailyPage],
  ["past-puzzles", async () => (await import("./pages/past-puzzles.tsx")).PastPuzzlesPage],
  ["practice", async () => (await import("./pages/practice.tsx")).PracticePage],
  ["duel", async () => (await import("./pages/duel.tsx")).DuelPage],
  ["challenge", async () => (await import("./pages/challenge.tsx")).ChallengePage],
  ["guess", async () => (await import("./pages/guess.tsx")).GuessPage],
  ["solve", async () => (await import("./pages/solve.tsx")).SolvePage],
  ["more", async () => (await import("./pages/more.tsx")).MorePage],
  ["settings", async () => (await import("./pages/settings.tsx")).SettingsPage],
  ["lists", async () => (await import("./pages/lists.tsx")).ListsPage],
  ["share-list", async () => (await import("./pages/share-list.tsx")).ShareListPage],
  ["statistics", async () => (await import("./pages/statistics.tsx")).StatisticsPage],
  ["history", async () => (await import("./pages/history.tsx")).HistoryPage],
  ["review", async () => (await import("./pages/review.tsx")).ReviewPage],
  ["data", async () => (await import("./pages/data.tsx")).DataPage],
]);

/** An address that names no page leads to the menu. */
export async function loadPage(name: string): Promise<PageComponent> {
  return PAGES.get(name)?.() ?? Home;
}
