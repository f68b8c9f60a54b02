import type { Report } from "@hangman/engine";
import { playerTable, reportGrid, say, wordTable } from "@hangman/messages";
import { csvOf, reportSheets, type Sheet, XLSX_TYPE, xlsxOf } from "@hangman/messages/spreadsheet";
import { localDate } from "@hangman/session";
import type { VNode } from "preact";
import { download, fileNameFor } from "../platform/download.ts";
import { Button } from "../ui/button.tsx";
import { useAttempt } from "../ui/hooks.ts";
import { Problem } from "../ui/page.tsx";

interface ReportTableProps {
  readonly title: string;
  /** The first row names the columns, and the first cell names its row. */
  readonly rows: readonly (readonly (string | number)[])[];
}

export function ReportTable({ title, rows: [header = [], ...rows] }: ReportTableProps): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="card report" aria-label={title} tabIndex={0}>
      <table>
        <caption>{title}</caption>
        <thead>
          <tr>
            {header.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...rows.entries()].map(([place, [name, ...figures]]) => (
            <tr key={place}>
              <th scope="row" translate={false}>
                {name}
              </th>
              {[...figures.entries()].map(([column, figure]) => (
                <td key={column}>{figure}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function ClassTables({ report }: { readonly report: Report }): VNode {
  return (
    <>
      <ReportTable title={say("class-players")} rows={playerTable(report)} />
      <ReportTable title={say("class-words")} rows={wordTable(report)} />
    </>
  );
}

interface DownloadSheetsProps {
  /** The file's name, without its ending. */
  readonly name: string;
  readonly sheets: () => Sheet[];
  /** The one table that CSV has room for. */
  readonly grid: () => Sheet["rows"];
}

export function DownloadSheets({ name, sheets, grid }: DownloadSheetsProps): VNode {
  const { problem, attempt } = useAttempt();
  const xlsx = async (): Promise<void> =>
    download(fileNameFor(name, "xlsx"), XLSX_TYPE, [await xlsxOf(sheets())]);
  const csv = async (): Promise<void> =>
    download(fileNameFor(name, "csv"), "text/csv", [await csvOf(grid())]);
  return (
    <>
      <Button onClick={() => attempt(xlsx)}>{say("download-xlsx")}</Button>
      <Button onClick={() => attempt(csv)}>{say("finish-csv")}</Button>
      <Problem>{problem}</Problem>
    </>
  );
}

export function DownloadReport({ report }: { readonly report: Report }): VNode {
  const name = `hangman-report-${localDate(new Date())}`;
  return (
    <DownloadSheets
      name={name}
      sheets={() => reportSheets(report)}
      grid={() => reportGrid(report)}
    />
  );
}
