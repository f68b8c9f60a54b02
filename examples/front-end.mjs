// A whole front end. Run it with: node front-end.mjs [WORD-LIST]
import { readFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { createSession, loadMessages, noticeOf, perform, readList } from "hangman";
import { patternOf } from "hangman/engine";

const say = await loadMessages("en");

/** @param {string} file */
async function listIn(file) {
  try {
    return await readList(await readFile(file), file);
  } catch (error) {
    console.error(`${file}: ${say(noticeOf(error))}`);
    process.exit(2);
  }
}

/** @param {import("hangman").View} view */
function draw({ round, feedback }) {
  if (feedback) console.log(say(feedback));
  if (round?.outcome === "unfinished") {
    console.log(`${[...patternOf(round)].join(" ")}   ${"♥".repeat(round.chancesLeft)}`);
  } else if (round) {
    console.log(`You ${round.outcome}. It was "${round.word}". Press Enter for another.`);
  }
}

const file = process.argv[2];
const session = createSession({ list: file ? await listIn(file) : undefined });

console.log("Type a letter, =answer, ? for a hint or ! to give up.");
draw(await perform(session, { type: "start" }));
for await (const typed of createInterface({ input: process.stdin })) {
  const isPlaying = session.view().screen === "playing";
  draw(await perform(session, isPlaying ? { type: "move", typed } : { type: "start" }));
}
