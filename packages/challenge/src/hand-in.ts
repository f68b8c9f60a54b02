import { excerpt, InputError } from "@hangman/engine";

const LONGEST = 2_000;
/** Not as part of a longer word, such as RESULTAT. */
const PLACE = /(?<![A-Z])RESULT(?![A-Za-z])/g;
// No name or password may stand before a host, where it could pass for the host.
const BOX = /^(https?:\/\/([\w.:[\]-]+)\/(?:[^\s?#]*\/)?)boxes\/([0-9a-f]{32})$/;
const FORM = /^https:\/\/([a-z\d][a-z\d.-]*(?::\d+)?)([/?#].*)?$/i;
const MAIL = /^mailto:([^\s?#/:]+(?:@|%40)[^\s?#/:]+)(\?.*)?$/i;

/** Where a result goes. `name` is the host or the mail address, to be shown to the pupil. */
export interface Destination {
  readonly way: "box" | "form" | "mail";
  readonly name: string;
  readonly address: string;
  /** What a person opens to hand the code in. */
  readonly linkFor: (code: string) => string;
}

/** Null for any address that may not be opened, whether it came in a code or in an import. */
export function destinationOf(address: string | null | undefined): Destination | null {
  if (!address || address.length > LONGEST || /[\s\p{C}]/u.test(address)) return null;
  const [, site, host, id] = BOX.exec(address) ?? [];
  if (host) {
    return { way: "box", name: host, address, linkFor: (code) => `${site}#hand-in=${id}/${code}` };
  }
  const form = FORM.exec(address);
  const [, name, rest = ""] = form ?? MAIL.exec(address) ?? [];
  if (!name || !rest.match(PLACE)) return null;
  const linkFor = (code: string): string =>
    address.slice(0, -rest.length) + rest.replace(PLACE, code);
  return { way: form ? "form" : "mail", name, address, linkFor };
}

/** A form's link or a mail address, as a teacher types it. Throws an InputError if it is neither. */
export function handInAddress(typed: string): string {
  const text = typed.trim();
  const plain = MAIL.test(`mailto:${text}`) ? `mailto:${text}` : text;
  // A subject may have spaces.
  let address = plain.replaceAll(" ", "%20");
  const [, recipient, query] = MAIL.exec(plain) ?? [];
  if (recipient && !query?.match(PLACE) && !/[?&]body=/i.test(query ?? ""))
    address += `${query ? "&" : "?subject=Hangman&"}body=RESULT`;
  if (destinationOf(address)) return address;
  if (address.length > LONGEST) throw new InputError("hand-in-too-long", { max: LONGEST });
  const lacksPlace = (recipient || FORM.test(address)) && !/\p{C}/u.test(text);
  throw new InputError(lacksPlace ? "hand-in-no-place" : "hand-in-bad-address", {
    address: excerpt(text, 60),
  });
}
