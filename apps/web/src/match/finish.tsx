import { matchRoundId } from "@hangman/journal";
import {
  matchTitle,
  nameAt,
  outcomeText,
  playerTable,
  say,
  scoreText,
  verdictTexts,
} from "@hangman/messages";
import type { VNode } from "preact";
import { isEmbedded } from "../embed/mode.ts";
import { CommandButton } from "../game/command-button.tsx";
import { Refusal, Warnings } from "../game/notices.tsx";
import type { ViewProps } from "../game/view-props.ts";
import { MENU } from "../navigation.ts";
import { OutcomeMark } from "../records/outcome-mark.tsx";
import { Link } from "../ui/link.tsx";
import { Page } from "../ui/page.tsx";
import { Named, withMarkedNames } from "./names.tsx";
import { DownloadReport, ReportTable } from "./report-table.tsx";

function Words({ view: { id, match } }: ViewProps<"report">): VNode {
  const named = withMarkedNames(match);
  const isAlone = match.players.length === 1;
  return (
    <ol class="card rows" aria-label={say("finish-words")}>
      {[...match.results.entries()].map(([index, result]) => {
        const { word, won, player, scorer, points } = result;
        const scored = say(isAlone ? "points-scored" : "points-scored-by", {
          points,
          name: nameAt(named, scorer),
        });
        const details = [
          outcomeText(result),
          scorer !== player && say("finish-guesser", { name: nameAt(named, player) }),
          scored,
        ];
        return (
          <li key={index}>
            <OutcomeMark outcome={won ? "won" : "lost"} />
            <div class="grow">
              <span translate={false}>{word}</span>{" "}
              <small>
                <Named>{details.filter(Boolean).join(" · ")}</Named>
              </small>
            </div>
            <Link
              to={`review=${matchRoundId(id ?? "", index + 1)}`}
              class="button small"
              label={say("rounds-review-named", { word })}
            >
              {say("rounds-review")}
            </Link>
          </li>
        );
      })}
    </ol>
  );
}

export function Finish({ view }: ViewProps<"report">): VNode {
  const { match, report, offers } = view;
  const named = withMarkedNames(match);
  const [verdict = "", ...remarks] = verdictTexts(named);
  const hasMissed = offers.includes("retry");
  return (
    <Page title={matchTitle(match)} back={MENU}>
      <Warnings view={view} />
      <section class="card centred finish">
        <h2 class="verdict">
          <Named>{verdict}</Named>
        </h2>
        {[scoreText(named), ...remarks].map((text) => (
          <p key={text}>
            <Named>{text}</Named>
          </p>
        ))}
      </section>
      {report && match.players.length > 1 && (
        <ReportTable title={say("finish-standings")} rows={playerTable(report)} />
      )}
      <Words view={view} />
      {view.feedback?.kind === "failed" && <Refusal view={view} />}
      <div class="row">
        {hasMissed && (
          <CommandButton look="primary" command={{ type: "retry" }}>
            {say("play-missed")}
          </CommandButton>
        )}
        <CommandButton look={hasMissed ? undefined : "primary"} command={{ type: "again" }}>
          {say("result-again")}
        </CommandButton>
        {report && !isEmbedded && <DownloadReport report={report} />}
      </div>
    </Page>
  );
}
