import { lineage, type Synset, type WordNet } from "./wordnet.ts";

/** WordNet's lexicographer files by number. Those of verbs are not needed, and adverbs are left out. */
const TOPICS: Readonly<Record<string, readonly number[]>> = {
  "describing words": [0, 1, 44],
  "events and activities": [4, 11, 22],
  animals: [5],
  things: [6, 25],
  "qualities and states": [7, 26],
  body: [8],
  ideas: [3, 9, 16, 24],
  "words and messages": [10],
  feelings: [12],
  food: [13],
  groups: [14],
  places: [15],
  nature: [17, 19],
  people: [18],
  plants: [20],
  money: [21],
  "time and measures": [23, 28],
  materials: [27],
};

/** Finer categories for nouns, by a broader word. Most are themes too. */
const KINDS: Readonly<Record<string, string>> = {
  bird: "birds",
  insect: "bugs",
  arachnid: "bugs",
  edible_fruit: "fruit and vegetables",
  vegetable: "fruit and vegetables",
  clothing: "clothes",
  footwear: "clothes",
  musical_instrument: "music",
  musical_composition: "music",
  musician: "music",
  vehicle: "transport",
  tool: "tools",
  furniture: "home",
  kitchen_utensil: "home",
  home_appliance: "home",
  building: "places",
  room: "places",
  housing: "places",
  place_of_business: "places",
  fabric: "materials",
  ill_health: "health",
  symptom: "health",
  medicine: "health",
};

export function categoryOf(synset: Synset, wordNet: WordNet): string | undefined {
  if (synset.isVerb) return "actions";
  const topic = Object.keys(TOPICS).find((name) => TOPICS[name]?.includes(synset.topic));
  const kind = lineage(synset, wordNet).find((name) => Object.hasOwn(KINDS, name));
  return kind ? KINDS[kind] : topic;
}
