import { readHistory, type Statistics, statisticsOf } from "@hangman/journal";
import { counted, localDate, percent } from "@hangman/session";
import type { VNode } from "preact";
import { currentSession } from "../platform/session.ts";
import { Bars } from "../ui/bars.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Link } from "../ui/link.tsx";
import { capitalised } from "../ui/options.ts";
import { Page, Pending } from "../ui/page.tsx";
import { RoundProblems } from "../ui/round-problems.tsx";

function Figures(statistics: Statistics): VNode {
  const { played, won, lost, unfinished, streak, bestStreak, helpedWins, daily } = statistics;
  const figures = {
    Played: played,
    Won: won,
    Lost: lost,
    "Win rate": played === 0 ? "–" : percent(won / played),
    Streak: streak,
    "Best streak": bestStreak,
    "Daily streak": daily.streak,
    "Helped wins": helpedWins,
    Unfinished: unfinished,
  };
  return (
    <dl class="figures">
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

function Charts({ played, missesPerWin, groups }: Statistics): VNode {
  if (played === 0)
    return <p class="card centred">Finish a round, and its result is drawn here.</p>;
  const most = Math.max(...missesPerWin);
  const wins = missesPerWin.map((count, misses) => ({
    name: counted(misses, "miss", "misses"),
    share: count / most,
    figure: counted(count, "win"),
  }));
  const results = groups.map((group) => ({
    name: capitalised(group.name),
    share: group.won / group.played,
    figure: `${group.won} of ${group.played}`,
  }));
  return (
    <section class="card">
      {wins.length > 0 && <Bars title="Misses per win" rows={wins} />}
      <Bars title="Wins by category or list" rows={results} />
    </section>
  );
}

export function StatisticsPage(): VNode {
  const { journal, now } = currentSession().ports;
  const { value, problem } = useLoaded(async () => {
    const { rounds, problems } = await readHistory(journal);
    return { statistics: statisticsOf(rounds, localDate(now())), problems };
  });
  return (
    <Page title="Statistics">
      {value ? (
        <>
          <RoundProblems problems={value.problems} />
          <Figures {...value.statistics} />
          <Charts {...value.statistics} />
        </>
      ) : (
        <Pending problem={problem} />
      )}
      <div class="row">
        <Link to="history" class="button">
          History
        </Link>
        <Link to="practice" class="button">
          Practice
        </Link>
      </div>
    </Page>
  );
}
