// The published types would bring all of Node's into this package and the web app.
declare module "papaparse" {
  const Papa: {
    unparse(rows: unknown[][], config: { escapeFormulae: true; quotes: unknown }): string;
  };
  export default Papa;
}
