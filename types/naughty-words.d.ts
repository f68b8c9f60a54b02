declare module "naughty-words" {
  const wordsByLanguage: Readonly<Record<string, readonly string[]>>;
  export default wordsByLanguage;
}
