import type { Entry } from "@hangman/engine";
import { say } from "@hangman/messages";
import { XLSX_TYPE, xlsxOf } from "@hangman/messages/spreadsheet";
import type { VNode } from "preact";
import { download, fileNameFor } from "../platform/download.ts";
import { listReader } from "../platform/list-reader.ts";
import { Button } from "../ui/button.tsx";
import { useAttempt } from "../ui/hooks.ts";
import { Problem } from "../ui/page.tsx";

interface DownloadListProps {
  readonly title: string;
  readonly entries: readonly Entry[];
}

export function DownloadList({ title, entries }: DownloadListProps): VNode {
  const { problem, attempt } = useAttempt();
  const save = async (): Promise<void> =>
    download(fileNameFor(title, "csv"), "text/csv", [await listReader.csv(entries)]);
  async function saveXlsx(): Promise<void> {
    const sheet = { name: title, rows: await listReader.rows(entries) };
    download(fileNameFor(title, "xlsx"), XLSX_TYPE, [await xlsxOf([sheet])]);
  }
  return (
    <>
      <Button onClick={() => attempt(saveXlsx)}>{say("download-xlsx")}</Button>
      <Button onClick={() => attempt(save)}>{say("list-download")}</Button>
      <Problem>{problem}</Problem>
    </>
  );
}
