// A browser that translates a page swaps its text nodes for <font> elements, and Preact goes on
// writing to the nodes that are gone. So each is put back, empty, beside the font that stands in
// for it. Once Preact changes or removes it, the font goes, and the browser translates afresh.

/** The nodes that a font stands in for, with what each said. */
const replaced = new WeakMap<Node, Map<Text, string>>();
const standIns = new WeakMap<Node, Element>();

const isFont = (node: Node | null): node is Element => node?.nodeName === "FONT";

/** `touched` is a font, or a node that one may stand in for. */
function dropStandIn(touched: Node, wasRewritten: boolean): void {
  const font = isFont(touched) ? touched : standIns.get(touched);
  const texts = font && replaced.get(font);
  if (!texts) return;
  for (const [text, original] of texts) {
    if (text !== touched || !wasRewritten) text.data ||= original;
    standIns.delete(text);
  }
  replaced.delete(font);
  font.remove();
}

function putBack(text: Text, font: Element): void {
  const texts = replaced.get(font) ?? new Map<Text, string>();
  replaced.set(font, texts.set(text, text.data));
  standIns.set(text, font);
  text.data = "";
  font.after(...texts.keys());
}

function mend(records: MutationRecord[], observer: MutationObserver): void {
  const added = new Set<Node>(records.flatMap(({ addedNodes }) => [...addedNodes]));
  for (const { type, target, addedNodes, removedNodes, previousSibling, nextSibling } of records) {
    if (type === "characterData") dropStandIn(target, true);
    const fonts = [...addedNodes, previousSibling, nextSibling].filter(isFont);
    const font = fonts.find((each) => added.has(each));
    for (const node of removedNodes) {
      if (font && node instanceof Text && node.data && !node.parentNode) putBack(node, font);
      else dropStandIn(node, false);
    }
  }
  // What was done here is no news.
  observer.takeRecords();
}

export function surviveTranslation(root: Element): void {
  new MutationObserver(mend).observe(root, { subtree: true, childList: true, characterData: true });
}
