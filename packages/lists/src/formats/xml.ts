import { excerpt, InputError } from "@hangman/engine";
import { SaxesParser } from "saxes";

export interface Element {
  /** Without its namespace prefix. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly parent: Element | undefined;
  /** Its own text, without its children's. */
  text: string;
}

const MAX_DEPTH = 100;
const MAX_BLEMISHES = 10_000;
const BLEMISH = /undefined entity|disallowed character\.|malformed character entity/;

/**
 * Calls back as each element closes, and returns the root. The parser never reads a DTD, so a
 * declared entity stays text: nothing is fetched or multiplied.
 */
export function walkXml(xml: string, onClose: (element: Element) => void): Element | undefined {
  const parser = new SaxesParser();
  const open: Element[] = [];
  let root: Element | undefined;
  let blemishes = 0;
  const addText = (text: string): void => {
    const element = open.at(-1);
    if (element) element.text += text;
  };
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("opentag", ({ name, attributes }) => {
    if (open.length >= MAX_DEPTH) {
      throw new InputError("list-xml-too-deep", { line: String(parser.line) });
    }
    open.push({
      name: name.slice(name.indexOf(":") + 1),
      attributes,
      parent: open.at(-1),
      text: "",
    });
    root ??= open[0];
  });
  parser.on("closetag", () => {
    const element = open.pop();
    if (element) onClose(element);
  });
  parser.on("error", ({ message }) => {
    if (BLEMISH.test(message) && ++blemishes < MAX_BLEMISHES) return;
    const cause = excerpt(message.replace(/^[\d:]+ |\.$/g, ""), 60);
    throw new InputError("list-xml-damaged", { line: String(parser.line), cause });
  });
  parser.write(xml.trimStart()).close();
  return root;
}
