import { cleanText, InputError } from "@hangman/engine";
import { type Challenge, checked } from "./challenge.ts";
import { seal, unseal } from "./envelope.ts";
import { MAX_TEXT_BYTES } from "./packing.ts";
import { makePayload, parsePayload } from "./payload.ts";
import { holdsResult } from "./result.ts";

// Base32 takes 1.6 characters a byte. The rest is room for the site and for line ends.
const MAX_TYPED_LENGTH = MAX_TEXT_BYTES * 2;

export function makeCode(challenge: Challenge): string {
  return seal(makePayload(checked(challenge)));
}

/** Undoes what mail and chat do to a code: wrapping, quoting, escapes and signs around it. */
function codeIn(typed: string): string {
  const text = cleanText(typed).replace(/[ >]|%(?:20|0[9ad]|3e)/gi, "");
  const linked = /(?:^|[#&]|%23)play(?:=|%3d)([^&]*)/i.exec(text)?.[1];
  if (linked === undefined && text.includes("://")) throw new InputError("link-without-code");
  return (linked ?? text).replace(/[\p{P}<`]/gu, "");
}

export function parseCode(codeOrLink: string): Challenge {
  if (codeOrLink.length > MAX_TYPED_LENGTH) throw new InputError("code-too-long");
  if (/#result=/i.test(codeOrLink)) throw new InputError("code-is-result");
  const code = codeIn(codeOrLink);
  if (code === "") throw new InputError("code-empty");
  const payload = unseal(code);
  if (!payload) throw new InputError(holdsResult(codeOrLink) ? "code-is-result" : "code-mistyped");
  return checked(parsePayload(payload));
}
