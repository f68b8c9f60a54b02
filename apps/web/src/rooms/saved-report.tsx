import { say } from "@hangman/messages";
import { savedReport } from "@hangman/session";
import type { VNode } from "preact";
import { AddRoomToClass } from "../classes/add-room.tsx";
import { ClassTables, DownloadReport } from "../match/report-table.tsx";
import { journal } from "../platform/journals.ts";
import { useLoaded } from "../ui/hooks.ts";
import { Page, type PageProps, Pending } from "../ui/page.tsx";

/** The report on a match that was hosted on this device. It needs no server. */
export function SavedReportPage({ argument }: PageProps): VNode {
  const { value: report, problem } = useLoaded(() => savedReport(journal, argument || undefined));
  return (
    <Page title={report?.title ?? say("matches-report")}>
      {report ? (
        <>
          {report.mode && <AddRoomToClass id={report.id} report={report} mode={report.mode} />}
          <ClassTables report={report} />
          <DownloadReport report={report} />
        </>
      ) : (
        <Pending problem={problem} />
      )}
    </Page>
  );
}
