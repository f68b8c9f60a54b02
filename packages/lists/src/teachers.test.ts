// Model-written lists, as teachers save or type them.
import { expect, test } from "vitest";
import { brief } from "../testing/brief.ts";
import { cp1252, document, sheet } from "../testing/files.ts";
import { readList } from "./index.ts";

test.each([
  [
    "spellings with a test date",
    "y3.txt",
    "Year 3 Spellings - Autumn 2\r\nTest on Friday 14th November\r\n\r\naccident\r\nactual\r\naddress\r\nbelieve\r\nbicycle\r\nbreath\r\n",
    "accident|actual|address|believe|bicycle|breath",
  ],
  [
    "a worksheet with columns for the pupil to fill in",
    "sheet.xlsx",
    sheet([["Word", "Look", "Say", "Cover", "Write"], ["answer"], ["appear"], ["arrive"]]),
    "answer|appear|arrive",
  ],
  [
    "challenge words below the list",
    "wk.txt",
    "1. because\n2. friend\n3. people\n4. school\n\nChallenge words:\n5. necessary\n6. separate\n",
    "because|friend|people|school|necessary@Challenge words|separate@Challenge words",
  ],
  [
    "a part of speech before the dash",
    "vocab.txt",
    "abundant (adj.) - more than enough\nbarter (v.) - to trade goods\ncanyon (n.) - a deep valley\ndwell (v.) - to live somewhere\n",
    "abundant/more than enough|barter/to trade goods|canyon/a deep valley|dwell/to live somewhere",
  ],
  [
    "German Excel with articles",
    "Vokabeln.csv",
    cp1252(
      "Deutsch;Englisch;Lektion\r\ndie Brücke;bridge;3\r\nder Bahnhof;station;3\r\ndas Rathaus;town hall;3\r\ndie Straße;street;4\r\n",
    ),
    "die Brücke/bridge|der Bahnhof/station|das Rathaus/town hall|die Straße/street",
  ],
  [
    "French dictation divided by dashes",
    "dictee.txt",
    "Mots à apprendre pour lundi :\nune forêt - un château - la rivière - toujours - beaucoup - marcher\n",
    "une forêt|un château|la rivière|toujours|beaucoup|marcher",
  ],
  [
    "French colons with fixed spaces",
    "lexique.txt",
    "un volcan\u00A0: montagne qui crache de la lave\nle magma\u00A0: roche en fusion\nun séisme\u00A0: tremblement de terre\n",
    "un volcan/montagne qui crache de la lave|le magma/roche en fusion|un séisme/tremblement de terre",
  ],
  [
    "a Spanish alphabet quiz",
    "rosco.csv",
    "Letra,Definición,Respuesta\nA,Insecto que hace miel,abeja\nB,Mamífero más grande del mar,ballena\nC,Lleva su casa a cuestas,caracol\n",
    "abeja/Insecto que hace miel|ballena/Mamífero más grande del mar|caracol/Lleva su casa a cuestas",
  ],
  [
    "Spanish capitals with full stops",
    "ahorcado.txt",
    "PALABRAS PARA EL AHORCADO\n\n- Murciélago.\n- Pingüino.\n- Cigüeña.\n- Araña.\n",
    "Murciélago|Pingüino|Cigüeña|Araña",
  ],
  [
    "Russian dictionary words",
    "slova.txt",
    "Словарные слова 2 класс\n\nберёза, ветер, воробей, ворона, город, девочка, дежурный, деревня.\n",
    "берёза|ветер|воробей|ворона|город|девочка|дежурный|деревня",
  ],
  [
    "English for Russians, with sounds",
    "unit2.txt",
    "apple [ˈæpl] — яблоко\nbread [bred] — хлеб\ncheese [tʃiːz] — сыр\nmilk [mɪlk] — молоко\n",
    "apple/яблоко|bread/хлеб|cheese/сыр|milk/молоко",
  ],
  [
    "Polish pairs with a number column",
    "slowka.csv",
    "\uFEFFLp.;Słówko;Tłumaczenie\r\n1.;kitchen;kuchnia\r\n2.;bedroom;sypialnia\r\n3.;stairs;schody\r\n",
    "kitchen/kuchnia|bedroom/sypialnia|stairs/schody",
  ],
  [
    "Dutch pairs with equals signs",
    "h3.txt",
    "Hoofdstuk 3\nde fiets = the bicycle\nhet huis = the house\nde sleutel = the key\nhet raam = the window\n",
    "de fiets/the bicycle|het huis/the house|de sleutel/the key|het raam/the window",
  ],
  [
    "Italian groups in capitals",
    "parole.txt",
    "FRUTTA\nmela\npera\nciliegia\n\nVERDURA\ncarota\nzucchina\ncipolla\n",
    "mela@FRUTTA|pera@FRUTTA|ciliegia@FRUTTA|carota@VERDURA|zucchina@VERDURA|cipolla@VERDURA",
  ],
  [
    "Portuguese with a labelled clue",
    "forca.txt",
    "ABACAXI - Dica: fruta com coroa\nGIRAFA - Dica: tem pescoço comprido\nVIOLÃO - Dica: tem seis cordas\n",
    "ABACAXI/Dica: fruta com coroa|GIRAFA/Dica: tem pescoço comprido|VIOLÃO/Dica: tem seis cordas",
  ],
  [
    "word and clue on labelled lines",
    "game.txt",
    "Word: glacier\nHint: a slow river of ice\n\nWord: delta\nHint: where a river meets the sea\n\nWord: oasis\nHint: water in the desert\n",
    "glacier/a slow river of ice|delta/where a river meets the sea|oasis/water in the desert",
  ],
  [
    "a look, cover, write sheet",
    "lcwc.xlsx",
    sheet([
      ["Name:", "", "Date:"],
      [],
      ["Spelling", "Monday", "Tuesday", "Wednesday"],
      ["knight"],
      ["knot"],
      ["wrist"],
      ["wrong"],
    ]),
    "knight|knot|wrist|wrong",
  ],
  [
    "irregular verbs",
    "verbs.csv",
    "Infinitive,Past simple,Past participle,Translation\ngo,went,gone,ir\neat,ate,eaten,comer\nsee,saw,seen,ver\n",
    "go/ir|eat/comer|see/ver",
  ],
  [
    "a sheet with a total",
    "words.xlsx",
    sheet([
      ["Word", "Letters"],
      ["castle", 6],
      ["dragon", 6],
      ["knight", 6],
      ["moat", 4],
      [],
      ["Total", 22],
    ]),
    "castle|dragon|knight|moat",
  ],
  [
    "a Word letter to parents",
    "home.docx",
    document([
      "Dear Parents,",
      "This week we are learning words that end in -tion. Please practise them at home.",
      "",
      "station",
      "fiction",
      "motion",
      "nation",
      "section",
      "",
      "Thank you,",
      "Mrs Patel",
    ]),
    "station|fiction|motion|nation|section",
  ],
  [
    "a Word glossary with examples",
    "gloss.docx",
    document([
      "Chapter 4 Glossary",
      ["Vocabulary word", "Part of speech", "Definition", "Example"],
      ["timid", "adjective", "shy", "The timid mouse hid."],
      ["gaze", "verb", "to look for long", "We gaze at stars."],
    ]),
    "timid/shy|gaze/to look for long",
  ],
  [
    "a WhatsApp message",
    "",
    "*Spellings for Monday* 📚\n\n✅ island\n✅ answer\n✅ castle\n✅ listen\n",
    "island|answer|castle|listen",
  ],
  [
    "a chatbot's answer",
    "",
    "Sure! Here are 4 space words for your class:\n\n1. **Galaxy** – A huge group of stars\n2. **Comet** – An icy body with a tail\n3. **Orbit** – A path around a planet\n4. **Crater** – A hole made by an impact\n\nLet me know if you'd like more!",
    "Galaxy/A huge group of stars|Comet/An icy body with a tail|Orbit/A path around a planet|Crater/A hole made by an impact",
  ],
  [
    "text from a PDF, with wrapped clues",
    "",
    "evaporation: the change of a liquid into a gas when it is\nheated by the sun\ncondensation: the change of a gas into a liquid\nprecipitation: water that falls from the clouds as rain,\nsnow or hail\nrunoff: water that flows over land\n",
    "evaporation/the change of a liquid into a gas when it is heated by the sun|condensation/the change of a gas into a liquid|precipitation/water that falls from the clouds as rain, snow or hail|runoff/water that flows over land",
  ],
  [
    "slashes on one line",
    "",
    "Monday / Tuesday / Wednesday / Thursday / Friday",
    "Monday|Tuesday|Wednesday|Thursday|Friday",
  ],
  [
    "a semicolon after each word",
    "lista.txt",
    "1) coração;\n2) limão;\n3) avião;\n4) balão.\n",
    "coração|limão|avião|balão",
  ],
  [
    "stars on the hard words",
    "list.txt",
    "beautiful\ndifferent*\nfavourite\nFebruary*\nimportant\n\n* = bonus word\n",
    "beautiful|different|favourite|February|important",
  ],
  [
    "Turkish pairs with tabs, from Notepad",
    "kelime.txt",
    Buffer.from(
      "\uFEFFİngilizce\tTürkçe\r\nteacher\töğretmen\r\npencil\tkalem\r\nschool bag\tokul çantası\r\n",
      "utf16le",
    ),
    "teacher/öğretmen|pencil/kalem|school bag/okul çantası",
  ],
  [
    "Greek with a title",
    "lexeis.txt",
    "Ορθογραφία:\nθάλασσα\nήλιος\nκαλοκαίρι\nπαγωτό\n",
    "θάλασσα|ήλιος|καλοκαίρι|παγωτό",
  ],
  [
    "Swedish glosses",
    "glosor.txt",
    "Glosor v. 42\n\nhund - dog\nsköldpadda - turtle\nhäst - horse\nfågel - bird\n",
    "hund/dog|sköldpadda/turtle|häst/horse|fågel/bird",
  ],
  [
    "English for Japanese pupils",
    "tango.txt",
    "library\u3000図書館\nhospital\u3000病院\npost office\u3000郵便局\nstation\u3000駅\n",
    "library/図書館|hospital/病院|post office/郵便局|station/駅",
  ],
  [
    "Numbers' CSV with its table name",
    "Blatt 1.csv",
    "Tabelle 1\nBegriff;Erklärung;\nNomen;Namenwort;\nVerb;Tunwort;\nAdjektiv;Wiewort;\n;;\n;;\n",
    "Nomen/Namenwort|Verb/Tunwort|Adjektiv/Wiewort",
  ],
  [
    "a Moodle glossary's columns",
    "glossary.csv",
    'concept,definition\n"osmosis","Water moving through a membrane, from weak to strong"\n"enzyme","A protein that speeds up reactions"\n',
    "osmosis/Water moving through a membrane, from weak to strong|enzyme/A protein that speeds up reactions",
  ],
  [
    "a crossword maker's list",
    "puzzle.txt",
    "PHARAOH a ruler of ancient Egypt\nNILE the longest river in Africa\nPAPYRUS paper made from reeds\nMUMMY a preserved body\n",
    "PHARAOH/a ruler of ancient Egypt|NILE/the longest river in Africa|PAPYRUS/paper made from reeds|MUMMY/a preserved body",
  ],
  [
    "idioms",
    "idioms.txt",
    "Break a leg!\nIt's raining cats and dogs\nOnce in a blue moon\nEasy come, easy go\nA piece of cake\n",
    "Break a leg!|It's raining cats and dogs|Once in a blue moon|Easy come, easy go|A piece of cake",
  ],
  [
    "an outline with indented words",
    "topics.txt",
    "Weather\n\tcloud\n\tstorm\n\tthunder\nClothes\n\tscarf\n\tjacket\n\tgloves\n",
    "cloud@Weather|storm@Weather|thunder@Weather|scarf@Clothes|jacket@Clothes|gloves@Clothes",
  ],
])("%s: read without a doubt", async (_, name, content, entries) => {
  const list = await readList(Buffer.from(content), name);
  expect([brief(list), list.doubts]).toEqual([entries, []]);
});
