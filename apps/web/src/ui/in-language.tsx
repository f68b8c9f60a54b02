import type { VNode } from "preact";

// Stands where the text goes, so that the catalogue decides the order of the words.
const SLOT = "\uFFFC";

interface InLanguageProps {
  readonly sentence: (text: string) => string;
  readonly text: string;
  readonly lang: string;
}

/** A sentence that quotes a text in the round's language, marked so for a screen reader and a translator. */
export function InLanguage({ sentence, text, lang }: InLanguageProps): VNode {
  const [before, after] = sentence(SLOT).split(SLOT);
  return (
    <>
      {before}
      <span lang={lang} dir="auto" translate={false}>
        {text}
      </span>
      {after}
    </>
  );
}
