import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { expect } from "vitest";
import { count, lines, test } from "../processes/sandbox.ts";

/** The real program, from further along the PATH, writes to a file what it would play. */
function recordSound(box) {
  mkdirSync(box.path("bin"));
  const script = '#!/bin/sh\nPATH=$(echo "$PATH" | cut -d: -f2-) exec espeak-ng -w sound.wav "$@"';
  writeFileSync(box.path("bin/espeak-ng"), script, { mode: 0o755 });
}

function spell(box, lang) {
  box.write("list.txt", "taxi\nhotel\n");
  const args = ["match", "--words=list.txt", "--spell", "--say", `--lang=${lang}`];
  return box.output(args, lines("!, , !"));
}

function expectSilence(printed) {
  expect([count(printed, "has no voice"), count(printed, "to cover it")]).toEqual([1, 2]);
}

test.for("en en-GB de es fr it nl pl pt ru".split(" "))(
  "espeak-ng says a word in %s",
  async (lang, { box }) => {
    recordSound(box);
    expect(await spell(box, lang)).toContain("Type + to hear the word again.");
    expect(statSync(box.path("sound.wav")).size).toBeGreaterThan(10_000);
  },
);

test("a language that espeak-ng lacks has its words shown", async ({ box }) => {
  recordSound(box);
  expectSilence(await spell(box, "yo"));
});

test("so has a machine with no sound device", async ({ box }) => {
  box.write("alsa.conf", "");
  Object.assign(box.variables, {
    ALSA_CONFIG_PATH: box.path("alsa.conf"),
    PULSE_SERVER: `unix:${box.path("none")}`,
  });
  expectSilence(await spell(box, "en"));
});
