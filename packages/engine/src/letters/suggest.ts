import { characters, isLetter } from "../word.ts";
import { articleOf } from "./articles.ts";
import { fold } from "./fold.ts";
import { baseLanguage, parseLanguage } from "./languages.ts";
import { LANGUAGES, lettersOf } from "./table.ts";

const WORDS_READ = 500;
/** Up to this share of a list may be borrowed words with an accent, such as café. */
const LOAN_SHARE = 0.15;

/** The likeliest language of a list, by its letters and articles. `preferred` tags settle a tie. */
export function suggestLanguage(words: readonly string[], preferred: readonly string[]): string {
  const stride = Math.ceil(words.length / WORDS_READ);
  const sample = words.filter((_, index) => index % stride === 0);
  const spelt = sample.map((word) => characters(word.toLowerCase()).filter(isLetter));
  const used = [...new Set(spelt.flat())];

  function judge(lang: string): {
    lang: string;
    strangers: string[];
    misfits: number;
    articles: number;
  } {
    const { keys, accented, variants } = lettersOf(lang);
    // Outside the Latin script, a vowel sign or a final form is no stranger to its letter.
    const isOwn = (letter: string): boolean =>
      (keys + accented).includes(letter) ||
      (letter > "\u036f" && !/[\u1e00-\u1eff]/.test(letter) && !!fold(letter, keys, variants));
    const strangers = used.filter((letter) => !isOwn(letter));
    const misfits = spelt.filter((word) =>
      word.some((letter) => strangers.includes(letter)),
    ).length;
    return {
      lang,
      strangers,
      misfits,
      articles: sample.filter((word) => articleOf(word, lang)).length,
    };
  }

  const liked = preferred.flatMap((tag) => parseLanguage(tag) ?? []).map(baseLanguage);
  const judged = [...new Set([...liked, ...LANGUAGES])].map(judge);
  const best = judged.reduce((one, other) =>
    (other.misfits - one.misfits || one.articles - other.articles) < 0 ? other : one,
  );
  // A letter that has its own key, such as ñ, changes the game and so is never taken for a loan.
  const usual = judged
    .slice(0, liked.length + 1)
    .find(
      ({ misfits, strangers, articles }) =>
        misfits <= sample.length * LOAN_SHARE &&
        articles >= best.articles / 2 &&
        !strangers.some((letter) => lettersOf(best.lang).keys.includes(letter)),
    );
  return (usual ?? best).lang;
}
