// Direction marks reorder what is drawn around them. The others here are unseen, or break a line.
// The joiners U+200C and U+200D are not among them, because they are part of a spelling.
const INVISIBLE = /[\u00AD\u061C\u200B\u200E\u200F\u2028-\u202E\u2060-\u206F\uFEFF]/g;

/** Stored data without the marks that a file from elsewhere may hold in any of its texts. */
export function withoutInvisible<Data>(data: Data): Data {
  const json = JSON.stringify(data);
  const visible = json.replace(INVISIBLE, "");
  return visible.length === json.length ? data : JSON.parse(visible);
}
