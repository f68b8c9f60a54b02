import { excerpt, InputError } from "@hangman/engine";

const ADDRESS = /^(?:(?:https?|file):\/\/.|localhost\b|[\p{L}\d-]+\.[\p{L}\d])/iu;

/** The code stays in the fragment, which a browser never sends to the site. */
export function makeLink(site: string, code: string, page: "play" | "result" = "play"): string {
  const [address = ""] = site.trim().split("#");
  if (!ADDRESS.test(address) || /[\s\p{C}]/u.test(address)) {
    throw new InputError("bad-site", { site: excerpt(site) });
  }
  return `${address}#${page}=${code}`;
}
