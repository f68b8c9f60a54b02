// Model-written lists in the ways that people lay them out.
import { expect, test } from "vitest";
import { brief } from "../testing/brief.ts";
import { readList } from "./index.ts";

test.each([
  ["a.txt", "Liste de mots – semaine 12\n\n1) maison\n2) école\n3) forêt", "maison|école|forêt"],
  ["a.txt", "Lernwörter Woche 4\nHund\nKatze\nMaus\nVogel", "Hund|Katze|Maus|Vogel"],
  ["a.txt", "Ocean Life\n\nwhale\nsquid\ncoral\nsea horse", "whale|squid|coral|sea horse"],
  ["a.txt", "Unit 5: Weather\n\nrain\nsnow\nfog", "rain|snow|fog"],
  [
    "a.txt",
    "Unit 5: Weather\nrain - falls as drops\nsnow - white flakes\nfog - low cloud",
    "rain/falls as drops|snow/white flakes|fog/low cloud",
  ],
  ["a.txt", "WORDS\nability\nable\nabout\nAmerican", "ability|able|about|American"],
  [
    "a.txt",
    "Mrs Okafor, Class 4B\nLearn these for Friday.\n\n1. knee\n2. knock\n3. gnaw\n\nGood luck!",
    "knee|knock|gnaw",
  ],
  [
    "a.txt",
    "Nombre: __________  Fecha: ________\n\nPalabras\n========\n1. sol ________\n2. luna ________",
    "sol|luna",
  ],
  [
    "a.txt",
    "ANIMALS\ncat\ndog\nemu\nFRUITS\nfig\nplum\npear",
    "cat@ANIMALS|dog@ANIMALS|emu@ANIMALS|fig@FRUITS|plum@FRUITS|pear@FRUITS",
  ],
  [
    "a.txt",
    "Animals\ncat\ndog\n\nFruit\nfig\nplum",
    "cat@Animals|dog@Animals|fig@Fruit|plum@Fruit",
  ],
  [
    "a.txt",
    "# Words with hints\n\n[SEA]\ncrab:Walks sideways\neel:Long fish\n\n[SKY]\nowl:Night bird",
    "crab/Walks sideways@SEA|eel/Long fish@SEA|owl/Night bird@SKY",
  ],
  [
    "a.md",
    "# Vocab\n\n## Kitchen\n- pan\n- pot\n\n## Garden\n- rake\n- hose",
    "pan@Kitchen|pot@Kitchen|rake@Garden|hose@Garden",
  ],
  [
    "a.txt",
    "Sure! Here you go.\n\n**Easy**\n1. sun\n2. hat\n\n**Hard**\n1. rhythm\n2. sphinx\n\nWant more?",
    "sun@Easy|hat@Easy|rhythm@Hard|sphinx@Hard",
  ],
  [
    "a.txt",
    "Voici des mots :\n\n- **chat** : il miaule\n- **chien** : il aboie\n\nBon jeu, et à bientôt !",
    "chat/il miaule|chien/il aboie",
  ],
  [
    "a.txt",
    "Tiere:\nHund, Katze\nFarben:\nrot, blau, grün, gelb",
    "Hund@Tiere|Katze@Tiere|rot@Farben|blau@Farben|grün@Farben|gelb@Farben",
  ],
  [
    "a.txt",
    "apple, pear, ice cream, plum,\nfig, lime, kiwi,\ndate",
    "apple|pear|ice cream|plum|fig|lime|kiwi|date",
  ],
  ["a.txt", "uno; dos; tres\ncuatro; cinco; seis", "uno|dos|tres|cuatro|cinco|seis"],
  [
    "a.txt",
    "a an as at be by do go he if in is it me my",
    "a|an|as|at|be|by|do|go|he|if|in|is|it|me|my",
  ],
  ["a.txt", "words = ['ant', 'bee',\n  \"o'clock\"]", "ant|bee|o'clock"],
  ["a.txt", '"ant", "bee", "cow"', "ant|bee|cow"],
  ["a.txt", "1) red 2) sky blue 3) green\n4) pink 5) grey", "red|sky blue|green|pink|grey"],
  ["a.txt", "1. one\t3. three\n2. two\t4. four", "one|three|two|four"],
  ["a.txt", "1-uno\n2-dos\n3-tres", "uno|dos|tres"],
  [
    "a.txt",
    "volcano -a mountain that erupts\nlava -hot rock\nx-ray -a picture",
    "volcano/a mountain that erupts|lava/hot rock|x-ray/a picture",
  ],
  [
    "a.txt",
    "Word       Meaning\nice cap    frozen top\nfjord      a deep inlet",
    "ice cap/frozen top|fjord/a deep inlet",
  ],
  [
    "a.txt",
    "1.  gale    strong wind\n2.  hail    balls of ice",
    "gale/strong wind|hail/balls of ice",
  ],
  ["a.txt", "кот — cat\nдом — house", "кот/cat|дом/house"],
  ["a.txt", "perro\tdog\ngato\tcat\npez\tfish\nvaca\tcow", "perro/dog|gato/cat|pez/fish|vaca/cow"],

  ["a.txt", "sol\tsun; star;mar\tsea", "sol/sun; star|mar/sea"],
  ["a.txt", "question - answer\nfront - back\nup - down", "question/answer|front/back|up/down"],
  [
    "a.txt",
    "France\nNew Zealand\nPeru\nUnited States of America",
    "France|New Zealand|Peru|United States of America",
  ],
  ["a.txt", "BMW\nAudi\nŠkoda", "BMW|Audi|Škoda"],
  [
    "a.txt",
    "The Lion King\nFrozen\nUp\nStar Wars\nMonsters, Inc.",
    "The Lion King|Frozen|Up|Star Wars|Monsters, Inc.",
  ],
  ["a.txt", "cat\ndog\n\nred\nblue\n\none\ntwo", "cat|dog|red|blue|one|two"],
  ["a.txt", "she\nshe's\nthat\nthat's\nwho's\nwho", "she|she's|that|that's|who's|who"],
  ["a.csv", "spanish,german,unit\nhola,hallo,0\nel pan,das Brot,5", "hola/hallo|el pan/das Brot"],
  ["a.csv", "Français;Anglais\npain;bread\nlait;milk", "pain/bread|lait/milk"],
  ["a.csv", "liste;allemand;francais\n1;und;et\n1;auch;aussi", "und/et|auch/aussi"],
  [
    "a.csv",
    "dog,perro,The dog barks.\nsun,sol,The sun is hot.\nhen,gallina,A hen lays eggs.",
    "dog/perro|sun/sol|hen/gallina",
  ],
  ["a.csv", "Слово;Перевод\nкот;cat", "кот/cat"],
  ["a.csv", "id,english_word,part_of_speech,meaning\n1,run,verb,go fast", "run/go fast"],
  [
    "a.csv",
    "German,Deutsch\nFrench,Französisch\nDutch,Niederländisch",
    "German/Deutsch|French/Französisch|Dutch/Niederländisch",
  ],
  [
    "a.csv",
    "animals,cat\nanimals,dog\nfruit,fig\nfruit,plum",
    "cat@animals|dog@animals|fig@fruit|plum@fruit",
  ],
  [
    "a.csv",
    "cat,it purrs,pets\ndog,it barks,pets\nfig,it is sweet,fruit",
    "cat/it purrs@pets|dog/it barks@pets|fig/it is sweet@fruit",
  ],
  ["a.csv", "Clue,Answer,Clue,Answer\npurrs,cat,sweet,fig", "cat/purrs|fig/sweet"],
  [
    "a.csv",
    '"Wort;Hinweis"\n"Igel;hat Stacheln"\n"Eule;jagt nachts"',
    "Igel/hat Stacheln|Eule/jagt nachts",
  ],
  [
    "a.md",
    "Intro, with a comma.\n\n## A\n\nWord | Clue\n--- | ---\n`cat` | *purrs*\n\n## B\n\nWord | Clue\n--- | ---\nfig | sweet\n\nThe end.",
    "cat/purrs@A|fig/sweet@B",
  ],
  [
    "a.txt",
    "Spellings for Autumn\n\ndoor\nfloor\npoor\nfind\nmind\n\nTest on Friday",
    "door|floor|poor|find|mind",
  ],
  [
    "a.txt",
    "# A\nfern, moss, seed, root, pull up the weeds, a pot of soil\n# B\ngull, crab, tide, foam, down by the sea, wet sand",
    "fern@A|moss@A|seed@A|root@A|pull up the weeds@A|a pot of soil@A|gull@B|crab@B|tide@B|foam@B|down by the sea@B|wet sand@B",
  ],
  ["a.txt", "(1) north (2) south (3) east", "north|south|east"],
  [
    "a.txt",
    "Level 1\ncat\nsun\nLevel 2\nplanet\ngarden",
    "cat@Level 1|sun@Level 1|planet@Level 2|garden@Level 2",
  ],
  ["a.txt", "I'm\nyou're\nwe've\ncan't", "I'm|you're|we've|can't"],
  ["a.txt", "cat • dog • sea lion", "cat|dog|sea lion"],
  ["a.txt", "This week: said, hint, meaning, some.", "said|hint|meaning|some"],
  ["a.csv", "en,fr\nhouse,maison\ntree,arbre", "house/maison|tree/arbre"],
  ["a.csv", "apple,1\nplum,2\nfig,1", "apple|plum|fig"],
  ["a.json", '// mine\n[{"name": "Peru", "capital": "Lima"}]', "Peru/Lima"],
  ["a.json", '["ant", "bee"]', "ant|bee"],
  ["a.json", '{"words": ["ant", "bee"]}', "ant|bee"],
  [
    "a.json",
    '{"Pets": ["cat", "dog"], "Fruit": [{"word": "fig", "hint": "sweet"}]}',
    "cat@Pets|dog@Pets|fig/sweet@Fruit",
  ],
  [
    "a.json",
    '{"cat": "purrs", "word": "a unit", "hint": "a tip"}',
    "cat/purrs|word/a unit|hint/a tip",
  ],
  ["a.json", '{"categories": [{"name": "Pets", "words": ["cat", "dog"]}]}', "cat@Pets|dog@Pets"],
  ["a.json", '[{"id": 1, "question": "purrs", "answer": "cat", "tags": ["x"]}]', "cat/purrs"],
  ["a.json", '[["cat", "purrs"], ["dog", "barks"]]', "cat/purrs|dog/barks"],
  ["a.json", '{"cat": {"hint": "purrs", "level": 1}}', "cat/purrs"],
  [
    "a.txt",
    "#separator:tab\n# a note\n{{c1::big {{c2::cat::pet}}}}\tlion\n# another\nfig\tsweet",
    "big cat/lion|fig/sweet",
  ],
])("%s of %j is read without a doubt", async (name, text, entries) => {
  const list = await readList(Buffer.from(text), name);
  expect([brief(list), list.doubts]).toEqual([entries, []]);
});

test.each([
  ["a.csv", "Tiere;Obst\nHund;Apfel\nKatze;Birne\nMaus;Feige", "doubt-columns"],
  ["a.csv", "animals,fruits,colors\ntiger,apple,red\nlion,pear,blue\nbear,,green", "doubt-columns"],
  ["a.csv", "Countries,Sports\nPeru,Ice hockey\nChad,Golf\nFiji,Judo", "doubt-columns"],
  ["a.txt", "Week 1\tWeek 2\tWeek 3\ncat\tship\train\nhat\tshop\tpain", "doubt-columns"],
  ["a.csv", "Pets,cat,dog,fish\nFruit,fig,plum,pear", "doubt-columns"],
  ["a.csv", "What purrs at home?,cat\nWhat barks at night?,dog", "doubt-columns"],
  ["a.csv", "Wort,Erläuterung\nIgel,hat Stacheln\nEule,jagt nachts", "doubt-columns"],
  ["a.csv", "Animal,Fun fact\ncat,Sleeps all day\ndog,Smells very well", "doubt-header"],
  ["a.txt", "Pets\ncat\ndog\nfish", "doubt-header"],
  ["a.txt", "Pets: cat, dog, fish\nColours: red, blue, green", "doubt-split"],
  ["a.txt", "Hund (dog)\nKatze (cat)", "doubt-split"],
  ["a.txt", "orbit\nthe path around a star\ncomet\nice with a tail", "doubt-split"],
  ["a.txt", "cat dog hen\nfig oak elm\nred tan sky", "doubt-split"],
  ["a.txt", "cat~chat\ndog~chien\nhen~poule", "doubt-split"],
  ["a.txt", "uno,one;dos,two;tres,the third", "doubt-columns"],
  ["a.txt", "Body Parts\nArm\nLeg\nKnee", "doubt-header"],
  [
    "a.csv",
    "Films,Foods\nThe Lion King,Apple pie\nToy Story,Fish and chips\nUp,Pizza",
    "doubt-columns",
  ],
  ["a.txt", "Tür;door", "doubt-pair"],
  ["a.txt", Buffer.from("¿ó³w\nksi¹¿ka\n³¹ka", "latin1"), "doubt-encoding"],
])("%s of %j raises %s, which either of its ways settles", async (name, text, code) => {
  const read = (choices) => readList(Buffer.from(text), name, choices);
  const list = await read();
  const doubt = list.doubts.find((each) => each.code === code);
  expect(list.doubts.map((each) => each.code)).toContain(code);
  const other = await read(doubt.ways[1].choices);
  expect(other.doubts.map((each) => each.code)).not.toContain(code);
  expect(brief(other)).not.toBe(brief(list));
  expect(brief(await read(doubt.ways[0].choices))).toBe(brief(list));
});
