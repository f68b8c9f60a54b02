import { expect, test } from "vitest";
import { cleanClue, clueParts } from "./clue.ts";
import { blankWord } from "./letters/blank.ts";

test.each([
  ["en", "friend", "My Friend is your friend.", "My ___ is your ___."],
  ["en", "cat", "Cats catch a bobcat's tail.", "___s catch a bobcat's tail."],
  ["en", "a", "I have a cat, as Ann has.", "I have ___ cat, as Ann has."],
  ["en", "rain", "It rained on the train.", "It ___ed on the train."],
  ["en", "flower", "A sunflower is tall.", "A sun___ is tall."],
  ["en", "to run", "We run to run.", "We ___ ___."],
  ["en", "ice cream", "An ice-cream van", "An ___ van"],
  ["en", "don't", "I don’t know.", "I ___ know."],
  ["en", "Hello!", "Say hello, Tom.", "Say ___, Tom."],
  ["en", "c++ (or c)", "Not c", "Not c"],
  ["de", "der Hund", "Ich sehe den Hund.", "Ich sehe den ___."],
  ["fr", "école", "L’ECOLE est fermée.", "L’___ est fermée."],
  ["ru", "ёж", "Еж ест ежевику.", "___ ест ежевику."],
  ["tr", "ılık", "ILIK su", "___ su"],
  ["el", "φως", "ΦΩΣ!", "___!"],
  ["ja", "ねこ", "これはねこです", "これは___です"],
  ["en", "teacher", "👩‍🏫 Our teacher", "👩‍🏫 Our ___"],
])("in %s, %s is blanked in %s", (lang, word, clue, shown) => {
  expect(blankWord(clue, word, lang)).toBe(shown);
});

const WHOLE = ["🐱", "☀️", "👩🏽‍🏫", "🏳️‍🌈", "🇧🇷", "🏴󠁧󠁢󠁳󠁣󠁴󠁿", "7️⃣", "🖼️", "🌧️🏹"];

test.each(WHOLE)("%s stays whole, and is a picture", (picture) => {
  expect(cleanClue(` \u202E${picture}\u200B  Look\u200D! `)).toBe(`${picture} Look!`);
  expect(clueParts(picture)).toEqual({ picture, text: "" });
  expect(clueParts(`${picture} Look`)).toEqual({ picture, text: "Look" });
});

test.each(["7 days", "© is its sign", "I ❤️ it", "🐝's home", "🐱 🐶 🐭 🐹"])(
  "%s is a text",
  (text) => {
    expect(clueParts(text)).toEqual({ picture: "", text });
  },
);
