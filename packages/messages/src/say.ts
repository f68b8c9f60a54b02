import { FluentBundle, FluentResource } from "@fluent/bundle";
import type { Notice, Value } from "@hangman/engine";

let bundle = new FluentBundle("en");
let unread: Iterator<string> = [].values();

/** `files` are Fluent texts. Each is read only when a message is not in those before it. */
export function useCatalogue(language: string, files: Iterable<string>): void {
  // A terminal would show the marks that isolate a value's direction.
  bundle = new FluentBundle(language, { useIsolating: false });
  unread = files[Symbol.iterator]();
}

function written(value: Value): string | number {
  if (typeof value !== "object") return value;
  return "code" in value ? say(value) : value.map(written).join(", ");
}

/** A message of the catalogue, by its id or from a notice. */
export function say(what: string | Notice, values?: Notice["values"]): string {
  if (typeof what !== "string") return say(what.code, what.values);
  while (!bundle.hasMessage(what)) {
    const { done, value } = unread.next();
    if (done) throw new Error(`The catalogue has no message "${what}".`);
    bundle.addResource(new FluentResource(value));
  }
  const variables = Object.entries(values ?? {}).map(([name, value]) => [name, written(value)]);
  return bundle.formatPattern(bundle.getMessage(what)?.value ?? "", Object.fromEntries(variables));
}
