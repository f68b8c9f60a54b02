import { cleanText, excerpt } from "@hangman/engine";
import type { Source } from "./intake.ts";

export const MAX_RESULTS_BYTES = 64 * 1024 * 1024;

/** A spreadsheet's cells, or else a cell for each line of a text. */
export type ReadCells = (bytes: Uint8Array) => Promise<readonly (readonly string[])[]>;

/** The line before each mail of an mbox file. */
const ENVELOPE = /^From \S+ .*\d:\d\d.*\n/m;
const HEADERS = /^(?:[\w-]+:.*\n(?:[ \t].*\n)*)+/gm;
const OF_MIME = /^(?:content-type|content-transfer-encoding|mime-version|message-id):/im;
const NOT_TEXT = /^(?:image|audio|video)\//;

/** Mails that were joined into one file have nothing between them, and each begins with its headers. */
function splitJoined(text: string): string[] {
  const starts = [...text.matchAll(HEADERS)]
    .filter(({ 0: headers }, at, all) => {
      const isAttached = /message\/rfc822/i.test(all[at - 1]?.[0] ?? "");
      return /^from:/im.test(headers) && OF_MIME.test(headers) && !isAttached;
    })
    .map(({ index }) => index);
  return [0, ...starts].map((start, at) => text.slice(start, starts[at]));
}

function isMail(text: string): boolean {
  const [headers] = text.matchAll(HEADERS);
  return headers?.index === 0 && OF_MIME.test(headers[0]);
}

async function sourcesInMail(raw: string, read: ReadCells, file?: string): Promise<Source[]> {
  const { default: PostalMime } = await import("postal-mime");
  const mail = await PostalMime.parse(raw, { forceRfc822Attachments: true });
  const sender = excerpt(cleanText(mail.from?.name || mail.from?.address || ""));
  const name = [file, sender].filter(Boolean).join(", ") || undefined;
  const attached = mail.attachments
    .filter(({ mimeType }) => !NOT_TEXT.test(mimeType))
    // A PDF or a signature holds no code that could be read.
    .map(({ content }) =>
      sourcesInFile(new Uint8Array(content as ArrayBuffer), read, name).catch(() => []),
    );
  const copy = `${mail.subject ?? ""}\n.\n${mail.html ?? ""}`;
  const parts = (await Promise.all(attached)).flat().map((part) => ({ ...part, isPart: true }));
  return [{ name, text: mail.text ?? "", copy, isPart: parts.length > 0 }, ...parts];
}

/** Each mail of a text as its reader would see it, and whatever is no mail as it is. */
export async function sourcesInText(
  text: string,
  read: ReadCells,
  name?: string,
): Promise<Source[]> {
  const parts = text.replace(/\r\n?/g, "\n").split(ENVELOPE).flatMap(splitJoined);
  if (!parts.some(isMail)) return [{ name, text }];
  const sources: Source[] = [];
  for (const part of parts) {
    sources.push(
      ...(isMail(part)
        ? await sourcesInMail(part, read, name)
        : [{ name, text: part, isPart: true }]),
    );
  }
  return sources;
}

/** A text, a spreadsheet, a mail or a mailbox. */
export async function sourcesInFile(
  bytes: Uint8Array,
  read: ReadCells,
  name?: string,
): Promise<Source[]> {
  const lines = (await read(bytes)).map((cells) => cells.join("\t"));
  return sourcesInText(lines.join("\n"), read, name);
}
