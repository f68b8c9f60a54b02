import { type ClassReport, classReport, holdsResult } from "@hangman/challenge";
import { excerpt, type Notice, type Value } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { marked, Named } from "../match/names.tsx";
import { ClassTables, DownloadCsv } from "../match/report-table.tsx";
import { collectedResults, eraseResults } from "../platform/result-store.ts";
import { Confirm } from "../ui/confirm.tsx";
import { useAttempt, useLoaded } from "../ui/hooks.ts";
import { Page, type PageProps, Problem } from "../ui/page.tsx";
import { AddResults } from "./add-results.tsx";

const LINE_SHOWN = 60;

interface Collected {
  readonly text: string;
  readonly report: ClassReport;
}

async function load(): Promise<Collected | null> {
  const text = await collectedResults();
  return text === "" ? null : { text, report: classReport(text) };
}

/** A name is plain text, or the notice that lists a result's players or says that it has none. */
function markedName(name: Value = ""): string {
  return marked(typeof name === "object" && "code" in name ? say(name) : `${name}`);
}

function remarkWithNames({ code, values = {} }: Notice): Notice {
  const { name, earlier } = values;
  return { code, values: { ...values, name: markedName(name), earlier: markedName(earlier) } };
}

/** A remark names a line of all the texts together, so the lines that hold codes are listed. */
function Remarks({ text, report: { remarks } }: Collected): VNode | null {
  if (remarks.length === 0) return null;
  const lines = [...text.split(/\r\n?|\n/).entries()].filter(([, line]) => holdsResult(line));
  return (
    <section class="card">
      <h2>{say("class-remarks")}</h2>
      <ul class="rules">
        {[...remarks.entries()].map(([order, remark]) => (
          <li key={order}>
            <Named>{say(remarkWithNames(remark))}</Named>
          </li>
        ))}
      </ul>
      <details>
        <summary>{say("class-lines")}</summary>
        {lines.map(([index, line]) => (
          <small key={index}>
            {say("class-line", { line: index + 1, text: excerpt(line, LINE_SHOWN) })}
          </small>
        ))}
      </details>
    </section>
  );
}

/** `#result=CODE` adds that code first. Nothing here touches the journal. */
export function ClassReportPage({ argument }: PageProps): VNode {
  const [changes, setChanges] = useState(0);
  const refresh = (): void => setChanges((count) => count + 1);
  const { value: collected, problem: unread } = useLoaded(load, [changes]);
  const { problem, attempt } = useAttempt();
  const report = collected?.report;
  // Links that are opened from a mail add their codes in other tabs.
  useEffect(() => {
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, []);
  async function clear(): Promise<void> {
    document.querySelector("h1")?.focus();
    await eraseResults().finally(refresh);
  }
  return (
    <Page title={say("page-class-report")}>
      <div class="card centred finish" role="status">
        {report && <h2 class="verdict">{report.title ?? say("page-challenge")}</h2>}
        {report && <p>{say("report-size", { players: report.players.length })}</p>}
        {collected === null && <p>{say("class-empty")}</p>}
      </div>
      <AddResults linked={argument} onAdded={refresh} />
      <Problem>{problem ?? unread}</Problem>
      {collected && <Remarks {...collected} />}
      {report && <ClassTables report={report} />}
      {(report || unread) && (
        <div class="row">
          {report && <DownloadCsv report={report} />}
          <Confirm
            action={say("class-clear")}
            look="danger"
            question={say("class-clear-question")}
            confirm={say("class-clear-confirm")}
            onConfirm={() => attempt(clear)}
          >
            <p>{say("class-clear-warning")}</p>
          </Confirm>
        </div>
      )}
      <small>{say("class-cheating")}</small>
    </Page>
  );
}
