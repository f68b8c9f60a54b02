// The build makes this module: see ../texts.ts.
declare module "~texts" {
  type Loaders = Readonly<Record<string, () => Promise<{ default: string }>>>;
  /** By file name. */
  export const banks: Loaders;
  /** By language. */
  export const catalogues: Loaders & Pick<Loaders, "en">;
}
