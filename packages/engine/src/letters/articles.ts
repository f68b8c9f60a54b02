import { letterCount, shapeOf, wordsShaped } from "../word.ts";
import { baseLanguage, lowerCase } from "./languages.ts";

interface Secret {
  readonly word: string;
  readonly article?: string;
}

const NORWEGIAN = "en ei et å";
/** What a vocabulary list puts before a noun or a verb. */
const ARTICLES: Readonly<Record<string, string>> = {
  en: "a an the to",
  ca: "el la els les l' un una",
  da: "en et at",
  de: "der die das ein eine",
  el: "ο η το οι τα",
  es: "el la los las un una unos unas",
  fr: "le la les l' un une des",
  it: "il lo la i gli le l' un uno una un'",
  nb: NORWEGIAN,
  nl: "de het een",
  nn: "ein ei eit å",
  no: NORWEGIAN,
  pt: "o a os as um uma",
  sv: "en ett att",
};

/** A text's leading article with the space or apostrophe after it, or "" if it has none. */
export function articleOf(text: string, lang: string): string {
  const [article = "", word = ""] = /^([^ '’]+['’]?) ?/.exec(text) ?? [];
  const articles = ARTICLES[baseLanguage(lang)]?.split(" ") ?? [];
  const isArticle = articles.includes(lowerCase(word, lang).replace("’", "'"));
  return isArticle && letterCount(text.slice(article.length)) > 0 ? article : "";
}

/** Those of a list's words that a round could have had, for all that it shows at its start. */
export function rivalsAmong(words: readonly string[], { word, article = "" }: Secret): string[] {
  const hasArticle = (text: string): boolean =>
    text.toLowerCase().startsWith(article.toLowerCase());
  const bare = article ? words.filter(hasArticle).map((text) => text.slice(article.length)) : words;
  return wordsShaped(shapeOf(word), bare);
}

/** A text as a round holds it. With `givesArticles`, its article stands apart and is not hidden. */
export function secretOf(text: string, lang: string, givesArticles = false): Secret {
  const article = givesArticles ? articleOf(text, lang) : "";
  return { word: text.slice(article.length), article: article || undefined };
}

export function wholeText({ word, article = "" }: Secret): string {
  return article + word;
}
