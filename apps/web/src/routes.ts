import type { ComponentType } from "preact";
import type { PageProps } from "./ui/page.tsx";

export type PageComponent = ComponentType<PageProps>;

/** The pages outside the game. None belongs to the first load. */
export const PAGES: ReadonlyMap<string, () => Promise<PageComponent>> = new Map<
  string,
  () => Promise<PageComponent>
>([
  ["new-match", async () => (await import("./pages/new-match.tsx")).NewMatchPage],
  ["duel", async () => (await import("./pages/new-duel.tsx")).NewDuelPage],
  ["join", async () => (await import("./rooms/join-page.tsx")).JoinPage],
  ["host", async () => (await import("./rooms/host-page.tsx")).HostPage],
  ["class-report", async () => (await import("./pages/class-report.tsx")).ClassReportPage],
  ["result", async () => (await import("./pages/class-report.tsx")).ClassReportPage],
  ["past-puzzles", async () => (await import("./pages/past-puzzles.tsx")).PastPuzzlesPage],
  ["challenge", async () => (await import("./pages/challenge.tsx")).ChallengePage],
  ["solve", async () => (await import("./pages/solve.tsx")).SolvePage],
  ["more", async () => (await import("./pages/more.tsx")).MorePage],
  ["settings", async () => (await import("./pages/settings.tsx")).SettingsPage],
  ["lists", async () => (await import("./pages/lists.tsx")).ListsPage],
  ["edit-list", async () => (await import("./pages/edit-list.tsx")).EditListPage],
  ["share-list", async () => (await import("./pages/share-list.tsx")).ShareListPage],
  ["statistics", async () => (await import("./pages/statistics.tsx")).StatisticsPage],
  ["history", async () => (await import("./pages/history.tsx")).HistoryPage],
  ["data", async () => (await import("./pages/data.tsx")).DataPage],
]);
