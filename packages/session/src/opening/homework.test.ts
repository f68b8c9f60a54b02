import { makeCode } from "@hangman/challenge";
import { expect, test } from "vitest";
import { open } from "../../testing/harness.ts";

const entries = ["ox", "cat"].map((text) => ({ text, clue: null, category: null }));
const codeFor = (handIn) =>
  makeCode({ entries, title: null, isList: true, lang: "en", rules: {}, handIn });

/** Gives up a word. */
async function lose(player) {
  await player.run("next");
  return player.run("move", { typed: "!" });
}

test("on a shared device nobody is given another's try, named or not", async () => {
  const [player, asked] = [open(), { code: codeFor(), isShared: true }];
  await player.run("challenge", asked);
  await lose(player);
  expect((await player.run("challenge", { ...asked, players: ["Ann"] })).screen).toBe("intro");
  const { id } = await lose(player);
  const { screen, match } = await player.run("challenge", asked);
  expect([screen, match.results]).toEqual(["intro", []]);
  expect(match.tries.map(({ name }) => name).sort()).toEqual(["", "Ann"]);
  expect((await player.run("challenge", { ...asked, players: [" ANN"] })).id).toBe(id);
});

test("a link with a corrected address keeps the try, and sends it there from then on", async () => {
  const [player, handIn] = [open(), "https://f.example/RESULT"];
  await player.run("challenge", { code: codeFor("https://wrong.example/RESULT") });
  const { id } = await lose(player);
  expect(await player.run("challenge", { code: codeFor(handIn) })).toMatchObject({ id });
  expect((await player.run("resume", { id })).match.handIn).toBe(handIn);
});

test("practice, its own practice and a second try all lead back to the result", async () => {
  const player = open();
  await player.run("challenge", { code: codeFor() });
  await lose(player);
  const { id } = await lose(player);
  expect((await player.run("again")).match.follows).toBe(id);
  await player.run("resume", { id });
  await player.run("retry");
  await player.run("move", { typed: "!" });
  await lose(player);
  expect((await player.run("retry")).match.follows).toBe(id);
});
