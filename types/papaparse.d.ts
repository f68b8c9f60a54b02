// The published types would bring all of Node's into the packages and the web app.
declare module "papaparse" {
  const Papa: {
    parse(
      text: string,
      config: { delimiter: string; newline: string; skipEmptyLines?: boolean },
    ): { data: string[][]; errors: unknown[] };
    unparse(rows: unknown[][], config: { escapeFormulae: true; quotes: unknown }): string;
  };
  export default Papa;
}
