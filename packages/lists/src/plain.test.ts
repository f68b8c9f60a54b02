// Model-written lists of the kinds that teachers bring most often.
import { describe, expect, test } from "vitest";
import { brief } from "../testing/brief.ts";
import { sheet } from "../testing/files.ts";
import { readList } from "./index.ts";

const WORDS = [
  "because|friend|Wednesday|people|February|can't|o'clock|twenty-one",
  "Monday|Tuesday|Wednesday|Thursday|Friday|weekend",
  "snow|Christmas|present|reindeer|sleigh|candle",
  "co-operate|re-enter|co-own|re-elect|co-ordinate|de-ice",
  "-ing|-ness|-ful|-less|un-|-ment",
  "ice cream|post office|living room|swimming pool|fire engine|traffic light",
  "Mr|Mrs|Dr.|a.m.|p.m.|P.E.|because",
  "Good morning!|How are you?|Thank you|Yes, please|See you later|What's your name?",
  "to run|to swim|to get up|to have breakfast|to go to bed|to read",
  "der Hund|die Katze|das Pferd|der Vogel|die Maus|das Eichhörnchen",
  "fahren|Fahrrad|fährt|gefährlich|ohne|sehr|wohnen",
  "Guten Morgen!|Wie geht's?|Danke, gut.|Ich heiße Anna.|Bis bald!|Es tut mir leid.",
  "l'école|aujourd'hui|un arc-en-ciel|peut-être|le cœur|s'il vous plaît|une pomme de terre",
  "Bonjour !|Comment ça va ?|Je m'appelle Léa.|Merci beaucoup|À demain|Qu'est-ce que c'est ?",
  "¿Cómo estás?|¡Buenos días!|Me llamo Ana|por favor|Hasta luego|Sí, gracias",
  "el niño|la cigüeña|el árbol|la canción|el lápiz|los pájaros",
  "l'acqua|un po'|perché|la città|l'amica|d'accordo",
  "guarda-chuva|segunda-feira|beija-flor|couve-flor|arco-íris|pão-de-ló",
  "'s ochtends|auto's|zee-egel|ijsje|IJsland|ideeën|baby's",
  "żółw|książka|biało-czerwony|góra|chrząszcz|na pewno",
  "кто-то|по-русски|из-за|кое-что|где-нибудь|во-первых",
  "Москва|Россия|берёза|ворона|до свидания|пожалуйста",
];

const PAIRS = [
  "dog=perro|cat=gato|house=casa|water=agua|book=libro",
  "Hund=dog|Katze=cat|Haus=house|Baum=tree|Wasser=water",
  "dog=Hund|cat=Katze|house=Haus|tree=Baum|water=Wasser",
  "der Hund=the dog|die Katze=the cat|das Haus=the house|der Baum=the tree|die Frage=the question",
  "le chien=dog|la maison=house|l'eau=water|un arc-en-ciel=rainbow|l'école=school",
  "el perro=the dog|la casa=the house|el niño=the boy|el agua=the water|las gafas=glasses",
  "il cane=dog|la casa=house|l'acqua=water|lo zaino=rucksack|gli occhi=eyes",
  "o cão=dog|a casa=house|o guarda-chuva=umbrella|a maçã=apple|o livro=book",
  "de hond=le chien|het huis=la maison|de fiets=le vélo|het raam=la fenêtre|de kat=le chat",
  "pies=dog|kot=cat|dom=house|woda=water|szkoła=school",
  "собака=dog|кошка=cat|дом=house|вода=water|книга=book",
  "to run=laufen, rennen|to go=gehen, fahren|to speak=sprechen|to get up=aufstehen|to see=sehen",
  "habitat=where an animal lives|predator=an animal that hunts|prey=it is hunted, and eaten|food chain=who eats whom",
  "Evaporation=Water turns into vapour.|Condensation=Vapour turns into water.|Water cycle=It goes round and round.",
  "because=I ran because I was late.|friend=My friend is kind.|said=She said, hello.|they're=They're at home.",
  "forêt=Le loup vit dans la forêt.|aujourd'hui=Il pleut aujourd'hui.|cœur=Mon cœur bat.|été=En été, il fait chaud.",
  "Igel=Er hat Stacheln.|Eule=Sie jagt nachts.|Fuchs=Er ist rot und schlau.|Reh=Es ist scheu.",
  "break the ice=start a conversation|a piece of cake=very easy|once in a blue moon=hardly ever|under the weather=a little ill",
  "How are you?=¿Cómo estás?|Good morning=Buenos días|What time is it?=¿Qué hora es?|Yes, please=Sí, por favor|I am ten years old.=Tengo diez años.",
  "Wie geht's?=How are you?|Ich habe einen Bruder.=I have a brother.|Wo wohnst du?=Where do you live?|Ich spiele gern Fußball.=I like playing football.",
  "uno=1|dos=2|tres=3|cuatro=4|cinco=5",
  "-ing=happening now|-less=without|-ful=full of|-er=one who does|un-=not",
];

const quoted = (cell, sign) => (cell.includes(sign) ? `"${cell}"` : cell);
const csv = (sign) => (rows) =>
  rows.map((row) => row.map((cell) => quoted(cell, sign)).join(sign)).join("\r\n");
const typed = (sign) => (rows) => rows.map((row) => row.join(sign)).join("\n");

describe.each([
  ["typed", "", typed(" - ")],
  ["numbered", "", (rows) => rows.map((row, at) => `${at + 1}. ${row.join(": ")}`).join("\n")],
  ["pasted from a table", "", typed("\t")],
  ["a CSV file", "a.csv", csv(",")],
  ["a CSV file with semicolons", "a.csv", csv(";")],
  ["a spreadsheet", "a.xlsx", sheet],
])("a plain list raises no doubt: %s", (_, name, save) => {
  test.each([...WORDS, ...PAIRS])("%s", async (entries) => {
    const rows = entries.split("|").map((entry) => entry.split("="));
    const list = await readList(Buffer.from(save(rows)), name);
    expect([brief(list), list.doubts]).toEqual([entries.replaceAll("=", "/"), []]);
  });
});

// Each looks just like a list with a title, a header, or words in both columns.
test.each([
  "Christmas|snow|present|reindeer|sleigh|candle",
  "big=large|quick=fast|happy=glad|begin=start|shut=close",
  "Hund=Dog|Katze=Cat|Haus=House|Baum=Tree|Wasser=Water",
  "answer=Antwort|question=Frage|book=Buch|pen=Stift|desk=Tisch",
  "cat=pet|oak=a very tall tree|sun=it shines by day|rain=it falls from clouds",
])("%s is read rightly from a CSV file, with one doubt", async (entries) => {
  const list = await readList(entries.replaceAll("|", "\n").replaceAll("=", ","), "a.csv");
  expect([brief(list), list.doubts.length]).toEqual([entries.replaceAll("=", "/"), 1]);
});
