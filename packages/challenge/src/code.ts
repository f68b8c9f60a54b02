import { cleanText, excerpt, InputError } from "@hangman/engine";
import { type Challenge, checked } from "./challenge.ts";
import { seal, unseal } from "./envelope.ts";
import { MAX_TEXT_BYTES, makePayload, parsePayload } from "./payload.ts";

// Base32 takes 1.6 characters a byte. The rest is room for the site and for line ends.
const MAX_TYPED_LENGTH = MAX_TEXT_BYTES * 2;
const ADDRESS = /^(?:(?:https?|file):\/\/.|localhost\b|[\p{L}\d-]+\.[\p{L}\d])/iu;

export function makeCode(challenge: Challenge): string {
  return seal(makePayload(checked(challenge)));
}

/** The code stays in the fragment, which a browser never sends to the site. */
export function makeLink(site: string, code: string): string {
  const [address = ""] = site.trim().split("#");
  if (!ADDRESS.test(address) || /[\s\p{C}]/u.test(address)) {
    throw new InputError(
      `The site "${excerpt(site)}" is not a web address such as https://example.org/hangman/.`,
    );
  }
  return `${address}#play=${code}`;
}

/** Undoes what mail and chat do to a code: wrapping, quoting, escapes and signs around it. */
function codeIn(typed: string): string {
  const text = cleanText(typed).replace(/[ >]|%(?:20|0[9ad]|3e)/gi, "");
  const linked = /(?:^|[#&]|%23)play(?:=|%3d)([^&]*)/i.exec(text)?.[1];
  if (linked === undefined && text.includes("://")) {
    throw new InputError("The link holds no challenge: it should end in #play= and a code.");
  }
  return (linked ?? text).replace(/[\p{P}<`]/gu, "");
}

export function parseCode(codeOrLink: string): Challenge {
  if (codeOrLink.length > MAX_TYPED_LENGTH) throw new InputError("The challenge code is too long.");
  const code = codeIn(codeOrLink);
  if (code === "") throw new InputError("The challenge code is empty.");
  const payload = unseal(code);
  if (!payload) {
    throw new InputError("The challenge code is cut short or mistyped. Copy all of it again.");
  }
  return checked(parsePayload(payload));
}
