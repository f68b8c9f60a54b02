import type { ComponentType } from "preact";
import type { PageProps } from "./ui/page.tsx";

export type PageComponent = ComponentType<PageProps>;

const classPage = async (): Promise<PageComponent> =>
  (await import("./classes/class-page.tsx")).ClassPage;

/** The pages outside the game. None belongs to the first load. */
export const PAGES: ReadonlyMap<string, () => Promise<PageComponent>> = new Map<
  string,
  () => Promise<PageComponent>
>([
  ["new-match", async () => (await import("./match/new-match-page.tsx")).NewMatchPage],
  ["teams", async () => (await import("./match/teams-page.tsx")).TeamsPage],
  ["duel", async () => (await import("./match/new-duel-page.tsx")).NewDuelPage],
  ["join", async () => (await import("./rooms/join-page.tsx")).JoinPage],
  ["host", async () => (await import("./rooms/host-page.tsx")).HostPage],
  ["room-report", async () => (await import("./rooms/saved-report.tsx")).SavedReportPage],
  ["class-report", classPage],
  ["result", classPage],
  ["past-puzzles", async () => (await import("./records/past-puzzles-page.tsx")).PastPuzzlesPage],
  ["challenge", async () => (await import("./challenge/challenge-page.tsx")).ChallengePage],
  ["solve", async () => (await import("./solve/solve-page.tsx")).SolvePage],
  ["more", async () => (await import("./more/more-page.tsx")).MorePage],
  ["settings", async () => (await import("./settings/settings-page.tsx")).SettingsPage],
  ["lists", async () => (await import("./lists/lists-page.tsx")).ListsPage],
  ["edit-list", async () => (await import("./lists/edit-list-page.tsx")).EditListPage],
  ["share-list", async () => (await import("./homework/share-list-page.tsx")).ShareListPage],
  ["homework", async () => (await import("./homework/homework-page.tsx")).HomeworkPage],
  ["hand-in", async () => (await import("./homework/hand-in-page.tsx")).HandInPage],
  ["statistics", async () => (await import("./records/statistics-page.tsx")).StatisticsPage],
  ["history", async () => (await import("./records/history-page.tsx")).HistoryPage],
  ["data", async () => (await import("./records/data-page.tsx")).DataPage],
]);
