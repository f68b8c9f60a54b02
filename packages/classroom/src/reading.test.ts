import { describe, expect, test } from "vitest";
import { resultCode } from "../testing/codes.ts";
import { classReport, readRoster, sourcesInText } from "./index.ts";

const asLines = async (bytes) => `${Buffer.from(bytes)}`.split("\n").map((line) => [line]);
const base64 = (text) => Buffer.from(text).toString("base64").replace(/.{76}/g, "$&\r\n");
const part = (type, encoding, body) =>
  `Content-Type: ${type}\r\nContent-Transfer-Encoding: ${encoding}\r\n\r\n${body}\r\n`;
const multipart = (kind, ...parts) =>
  `Content-Type: multipart/${kind}; boundary=${kind}\r\n\r\n${parts.map((it) => `--${kind}\r\n${it}`).join("")}--${kind}--\r\n`;
const mail = (name, content) =>
  `From: ${name} <pupil@example.org>\r\nMIME-Version: 1.0\r\n${content}`;
const text = (body) => part("text/plain; charset=utf-8", "base64", base64(body));
const html = (code) =>
  part("text/html", "base64", base64(`<a href="https://example.org/#result=${code}">Mine</a>`));

const BODIES = {
  base64: (code) => text(`Here is mine:\n${code}`),
  "quoted-printable": (code) =>
    part(
      "text/plain; charset=utf-8",
      "quoted-printable",
      code.replace("-", "=E2=80=91").replace(/.{30}/g, "$&=\r\n"),
    ),
  "a link in HTML": html,
  "text and HTML": (code) => multipart("alternative", text(code), html(code)),
  "a cut text beside whole HTML": (code) =>
    multipart("alternative", text(code.slice(0, 40)), html(code)),
  "an attached text": (code) =>
    multipart("mixed", text("See the file"), `Content-Disposition: attachment\r\n${text(code)}`),
  "a forwarded mail": (code) =>
    multipart(
      "mixed",
      text("From my child"),
      `Content-Type: message/rfc822\r\n\r\n${mail("Child", text(code))}`,
    ),
  "a subject": (code) => `Subject: =?utf-8?B?${btoa(code)}?=\r\n${text("")}`,
};

async function read(file) {
  const { pupils, remarks } = await classReport(await sourcesInText(file, asLines, "inbox"));
  return [pupils.map(({ name }) => name), remarks.map(({ code, source }) => `${source}: ${code}`)];
}

describe("mail", () => {
  const names = Object.keys(BODIES);
  const mails = names.map((name) => mail("Pupil", BODIES[name](resultCode(name))));

  test.each([
    [
      "a mailbox",
      mails.map((it) => `From pupil@example.org Mon Jan 11 08:00:00 2027\r\n${it}\r\n`).join(""),
    ],
    ["files that were joined", mails.join("")],
  ])("of each kind counts once in %s", async (_, file) => {
    expect(await read(file)).toEqual([names, []]);
  });

  test("without a usable code is named by its sender", async () => {
    const file = [
      mail("Ann", text("I forgot")),
      mail("Ben", text(resultCode("Ben").slice(0, -5))),
      mail("Cem", text(resultCode("Cem"))),
    ];
    expect(await read(file.join(""))).toEqual([
      ["Cem"],
      ["inbox, Ann: no-results", "inbox, Ben: result-damaged"],
    ]);
  });

  test("is not seen in a list of names and codes", async () => {
    expect(await read(`From: ${resultCode("Ann")}\nBen: ${resultCode("Ben")}\n`)).toEqual([
      ["Ann", "Ben"],
      [],
    ]);
  });
});

describe("a roster", () => {
  const typed = (text) => text.split("\n").map((line) => [line]);

  test.each([
    ["lines", typed("Ann Lee\n\n  Zoë  Roy ")],
    ["one line", typed("Ann Lee, Zoë Roy")],
    ["a numbered list", typed("Class 3b\n1. Ann Lee\n2) Zoë Roy")],
    [
      "a class and a role in each row",
      typed("Group;Name;Role\nClass 3b;Ann Lee;Student\n#REF!;Zoë Roy;Student"),
    ],
    ["a header", typed("Name\nAnn Lee\nZoë Roy")],
    ["pasted cells", typed("1\tAnn\tLee\tann@example.org\n2\tZoë\tRoy\t")],
    ["pasted CSV", typed('Email,Student name,Group\na@example.org,"Ann Lee",Red\n,Zoë Roy,Red')],
    [
      "a German export",
      [["Klasse 3b"], ["Nr.", "Name", "Vorname"], ["1", "Lee", "Ann"], ["2", "Roy", "Zoë"]],
    ],
    [
      "a Spanish export",
      [
        ["Apellidos", "Nombre"],
        ["Lee", "Ann"],
        ["Roy", "Zoë"],
      ],
    ],
  ])("is read from %s", (_, rows) => {
    expect(readRoster(rows)).toEqual(["Ann Lee", "Zoë Roy"]);
  });

  test.each([[["Lee, Ann", "Roy, Zoë"]], [["Pupil 1", "Pupil 2"]], [["Ann"]]])(
    "%j stays as it is",
    (names) => {
      expect(readRoster(typed(names.join("\n")))).toEqual(names);
    },
  );

  test("with one name twice is refused", () => {
    expect(() => readRoster(typed("Ann\nBen\nann"))).toThrow("roster-twice");
  });
});
