import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { type Speech, voiceFor } from "@hangman/engine";

/** The text goes to standard input, where it is no option and no other user can read it. */
function run(
  command: string,
  args: string[],
  input: string,
  signal: AbortSignal,
): Promise<{ stdout: string; stderr: string }> {
  const running = promisify(execFile)(command, args, { signal });
  running.child.stdin?.on("error", () => {}).end(input);
  return running;
}

async function sayOnMac(text: string, lang: string, signal: AbortSignal): Promise<void> {
  const { stdout } = await run("say", ["-v", "?"], "", signal);
  const voices = [...stdout.matchAll(/^(.+?) +(\w+_\w+) +#/gm)].map(([, name = "", tag = ""]) => ({
    name,
    lang: tag,
  }));
  const voice = voiceFor(lang, voices);
  if (!voice) throw new Error(`No voice speaks ${lang}.`);
  await run("say", ["-v", voice.name], text, signal);
}

async function sayWithEspeak(text: string, lang: string, signal: AbortSignal): Promise<void> {
  // UTF-8, and a little slower than its usual 175 words a minute.
  const args = ["-v", lang, "-b", "1", "-s", "140", "--stdin"];
  const { stderr } = await run("espeak-ng", args, text, signal);
  // Without a sound device it complains, and exits with 0 all the same.
  if (/^error:/m.test(stderr)) throw new Error(stderr);
}

/** Settles once all is said. Fails if this machine cannot say it. */
export function sayAloud({ lang, parts }: Speech, signal: AbortSignal): Promise<void> {
  // Both programs take what stands in double brackets for a command, and pause at an empty line.
  const text = `${parts.join("\n\n").replace(/[[\]]/g, " ")}\n`;
  return (process.platform === "darwin" ? sayOnMac : sayWithEspeak)(text, lang, signal);
}
