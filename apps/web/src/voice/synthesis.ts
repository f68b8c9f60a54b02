import { type Speech, voiceFor } from "@hangman/engine";
import { useEffect, useState } from "preact/hooks";

/** A browser may list its voices only some time after it is first asked. */
const VOICES_DUE_MS = 1_500;
const RATE = 0.85;
/** These are no fault of the voice. A browser speaks only after a tap, which the button then is. */
const HARMLESS = ["canceled", "interrupted", "not-allowed"];

const synthesis = globalThis.speechSynthesis as SpeechSynthesis | undefined;
const dueAt = performance.now() + VOICES_DUE_MS;

/** Any other voice would send the word to a service. */
function deviceVoice(lang: string): SpeechSynthesisVoice | undefined {
  const voices = (synthesis?.getVoices() ?? []).filter(({ localService }) => localService);
  voices.sort((one, other) => Number(other.default) - Number(one.default));
  return voiceFor(lang, voices, navigator.languages);
}

/** Whether this device can speak a language. Undefined while its voices may be on their way. */
export function useHasVoice(lang: string): boolean | undefined {
  const look = (): boolean | undefined => {
    if (deviceVoice(lang)) return true;
    return synthesis && performance.now() < dueAt ? undefined : false;
  };
  const [hasVoice, setHasVoice] = useState(look);
  useEffect(() => {
    const lookAgain = (): void => setHasVoice(look());
    // A timer may fire a moment early.
    const timer = setTimeout(lookAgain, dueAt + 20 - performance.now());
    synthesis?.addEventListener("voiceschanged", lookAgain);
    lookAgain();
    return () => {
      clearTimeout(timer);
      synthesis?.removeEventListener("voiceschanged", lookAgain);
    };
  }, [lang]);
  return hasVoice;
}

export function hush(): void {
  synthesis?.cancel();
}

export function sayAloud({ lang, parts }: Speech, onFailure: () => void): void {
  const voice = deviceVoice(lang);
  hush();
  // Without a voice of its own, an utterance would get the browser's default.
  if (voice) {
    for (const part of parts) {
      const utterance = new SpeechSynthesisUtterance(part);
      Object.assign(utterance, { voice, lang: voice.lang, rate: RATE });
      utterance.onerror = ({ error }) => HARMLESS.includes(error) || onFailure();
      synthesis?.speak(utterance);
    }
  } else onFailure();
}
