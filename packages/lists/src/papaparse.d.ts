// The published types would bring all of Node's into this package and the web app.
declare module "papaparse" {
  const Papa: {
    parse(
      text: string,
      config: { delimiter: string; newline: string },
    ): { data: string[][]; errors: unknown[] };
  };
  export default Papa;
}
