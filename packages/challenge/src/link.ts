import { excerpt, InputError } from "@hangman/engine";

const ADDRESS = /^(?:(?:https?|file):\/\/.|localhost\b|[\p{L}\d-]+\.[\p{L}\d])/iu;

/** The code stays in the fragment, which a browser never sends to the site. `ui` fixes the screens' language. */
export function makeLink(
  site: string,
  code: string,
  page: "play" | "result" = "play",
  ui?: string,
): string {
  const [address = ""] = site.trim().split("#");
  if (!ADDRESS.test(address) || /[\s\p{C}]/u.test(address)) {
    throw new InputError("bad-site", { site: excerpt(site) });
  }
  const query = ui === undefined ? "" : `${address.includes("?") ? "&" : "?"}ui=${ui}`;
  return `${address}${query}#${page}=${code}`;
}
