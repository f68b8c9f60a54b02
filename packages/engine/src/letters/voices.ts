import { baseLanguage } from "./languages.ts";

/**
 * The first voice of a language, by preference of its region. Without a region in `lang`, that is
 * the one that the player has `preferred`, or else the likeliest.
 */
export function voiceFor<Voice extends { readonly lang: string }>(
  lang: string,
  voices: readonly Voice[],
  preferred: readonly string[] = [],
): Voice | undefined {
  // Android and macOS write en_GB.
  const tagOf = (voice: Voice): string => voice.lang.replaceAll("_", "-").toLowerCase();
  const base = baseLanguage(lang);
  const own = voices.filter((voice) => tagOf(voice).split("-")[0] === base);
  const tags = [lang, ...preferred, `${base}-${new Intl.Locale(lang).maximize().region}`];
  return tags.flatMap((tag) => own.filter((it) => tagOf(it) === tag.toLowerCase()))[0] ?? own[0];
}
