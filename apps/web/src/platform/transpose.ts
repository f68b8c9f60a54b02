/** Swaps the rows and the columns of a table, so doing it twice gives the table back. */
export function transposed(tsv: string): string {
  const rows = tsv
    .trimEnd()
    .split(/\r?\n/)
    .map((row) => row.split("\t"));
  return (rows[0] ?? []).map((_, column) => rows.map((row) => row[column]).join("\t")).join("\n");
}

/** Ends the name of a bank that the site holds column by column, which gzips a tenth smaller. */
export const IN_COLUMNS = ".columns.txt";
