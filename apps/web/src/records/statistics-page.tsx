import { type MatchSummary, readFigures, type Statistics, survivalBests } from "@hangman/journal";
import { percent, runText, say, survivedText } from "@hangman/messages";
import { localDate } from "@hangman/session";
import type { VNode } from "preact";
import { ports } from "../platform/session.ts";
import { Bars } from "../ui/bars.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Link } from "../ui/link.tsx";
import { capitalised, languageName } from "../ui/options.ts";
import { Page, Pending } from "../ui/page.tsx";
import { RoundProblems } from "../ui/round-problems.tsx";
import "./figures.css";

type Figure = [name: string, value: number | string];

function Figures(statistics: Statistics): VNode {
  const { played, won, lost, unfinished, streak, bestStreak, helpedWins, editions } = statistics;
  // The English puzzle's streak has the plain name, unless there are others to tell it from.
  const dailies = Object.keys(editions).some((edition) => edition !== "en")
    ? Object.entries(editions).map(
        ([edition, { streak }]): Figure => [
          say("stats-edition-streak", { edition: languageName(edition) }),
          streak,
        ],
      )
    : [[say("stats-daily-streak"), statistics.daily.streak] satisfies Figure];
  const figures: Figure[] = [
    [say("stats-played"), played],
    [say("stats-won"), won],
    [say("stats-lost"), lost],
    [say("figure-win-rate"), played === 0 ? "–" : percent(won / played)],
    [say("stats-streak"), streak],
    [say("figure-best-streak"), bestStreak],
    [say("stats-helped-wins"), helpedWins],
    [say("stats-unfinished"), unfinished],
  ];
  return (
    <dl class="figures">
      {[...figures, ...dailies].map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

function Charts({ played, missesPerWin, groups }: Statistics): VNode {
  if (played === 0) return <p class="card centred">{say("chart-empty")}</p>;
  const most = Math.max(...missesPerWin);
  const wins = missesPerWin.map((count, misses) => ({
    name: say("chart-misses", { count: misses }),
    share: count / most,
    figure: say("chart-wins", { count }),
  }));
  const results = groups.map((group) => ({
    name: capitalised(group.name ?? say("no-group")),
    share: group.won / group.played,
    figure: say("chart-won-of", { won: group.won, played: group.played }),
  }));
  return (
    <section class="card">
      {wins.length > 0 && <Bars title={say("stats-misses-per-win")} rows={wins} />}
      <Bars title={say("stats-by-group")} rows={results} />
    </section>
  );
}

function SurvivalBests({ matches }: { readonly matches: readonly MatchSummary[] }): VNode | null {
  const bests = survivalBests(matches);
  if (bests.length === 0) return null;
  return (
    <>
      <h2>{say("survival-bests")}</h2>
      <ol class="card rows" aria-label={say("survival-bests")}>
        {bests.map((run) => (
          <li key={run.id}>
            <div class="grow">
              {survivedText(run, false)}
              <small translate={false}>{runText(run, languageName(run.lang))}</small>
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}

export function StatisticsPage(): VNode {
  const { journal, now } = ports;
  const { value, problem } = useLoaded(() => readFigures(journal, localDate(now())));
  return (
    <Page title={say("page-statistics")}>
      {value ? (
        <>
          <RoundProblems problems={value.problems} />
          <Figures {...value.statistics} />
          <small class="centred">{say("stats-left-out")}</small>
          <Charts {...value.statistics} />
          <SurvivalBests matches={value.matches} />
        </>
      ) : (
        <Pending problem={problem} />
      )}
      <div class="row">
        <Link to="history" class="button">
          {say("page-history")}
        </Link>
        <Link to="practice" class="button">
          {say("page-practice")}
        </Link>
      </div>
    </Page>
  );
}
