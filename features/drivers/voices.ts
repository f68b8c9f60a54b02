import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

// macOS's `say` is first asked for its voices.
const SPEAKING = `[ "$2" = "?" ] && echo "Ann en_US # Hello" || cat >> "$0-heard"`;
const PROGRAMS = ["espeak-ng", "say"];

/** Stands in for the system's speech program. A scenario's own `bin` comes first on its PATH. */
export function installSpeechProgram(folder: string, hasVoice: boolean): void {
  mkdirSync(join(folder, "bin"), { recursive: true });
  const script = `#!/bin/sh\n${hasVoice ? SPEAKING : "exit 1"}\n`;
  for (const name of PROGRAMS) writeFileSync(join(folder, "bin", name), script, { mode: 0o755 });
}

export function heardFromProgram(folder: string): string[] {
  return PROGRAMS.map((name) => join(folder, "bin", `${name}-heard`))
    .filter(existsSync)
    .flatMap((file) => readFileSync(file, "utf8").split("\n").filter(Boolean));
}

export const DEVICE_VOICE = { name: "Ann", lang: "en-US", localService: true };

/** A script that stands in for a browser's voices. `offerVoices` brings others, `heard` is the log. */
export const browserVoices = (voices: object[]): string => `{
  let voices = ${JSON.stringify(voices)};
  window.heard = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  const synthesis = Object.assign(new EventTarget(), {
    getVoices: () => voices,
    speak: ({ text, voice }) => heard.push({ text, voice: voice?.name }),
    cancel() {},
  });
  Object.defineProperty(window, "speechSynthesis", { value: synthesis, configurable: true });
  window.offerVoices = (more) => {
    voices = more;
    synthesis.dispatchEvent(new Event("voiceschanged"));
  };
}`;
