import { FluentBundle, FluentDateTime, FluentResource, type FluentVariable } from "@fluent/bundle";
import type { MessageId, Notice, Value } from "@hangman/engine";

let bundle = new FluentBundle("en");
let unread: Iterator<string> = [].values();

/** Each file is read only when a message is not in those before it. */
export function useCatalogue(language: string, files: Iterable<string>): void {
  // A terminal would show the marks that isolate a value's direction.
  bundle = new FluentBundle(language, { useIsolating: false });
  unread = files[Symbol.iterator]();
}

export function uiLanguage(): string {
  return bundle.locales[0] ?? "en";
}

/** A local `YYYY-MM-DD` or `YYYY-MM-DD HH:MM`. It shows as it is, unless a message asks for DATETIME. */
class WrittenDate extends FluentDateTime {
  private readonly text: string;

  constructor(text: string) {
    super(Date.parse(text.includes(" ") ? text.replace(" ", "T") : `${text}T12:00`));
    this.text = text;
  }

  override toString(): string {
    return this.text;
  }
}

function written(value: Value): string | number {
  if (typeof value !== "object") return value;
  return "code" in value ? say(value) : value.map(written).join(", ");
}

function variable([name, value]: [string, Value]): [string, FluentVariable] {
  return [name, name === "date" ? new WrittenDate(`${value}`) : written(value)];
}

function isKnown(id: MessageId): boolean {
  while (!bundle.hasMessage(id)) {
    const { done, value } = unread.next();
    if (done) return false;
    bundle.addResource(new FluentResource(value));
  }
  return true;
}

/** A message of the catalogue, by its id or from a notice. A later server's notice may have none. */
export function say(what: MessageId | Notice, values: Notice["values"] = {}): string {
  if (typeof what !== "string")
    return say(isKnown(what.code) ? what.code : "room-other-version", what.values);
  if (!isKnown(what)) throw new Error(`The catalogue has no message "${what}".`);
  const variables = Object.fromEntries(Object.entries(values).map(variable));
  return bundle.formatPattern(bundle.getMessage(what)?.value ?? "", variables);
}
