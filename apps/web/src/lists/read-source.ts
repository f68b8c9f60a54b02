import { InputError } from "@hangman/engine";
import { listReader } from "../platform/list-reader.ts";
import { currentSettings } from "../platform/settings.ts";
import type { ListPreview, ListSource, Wishes } from "../workers/list-reader.ts";

export function readSource(source: ListSource, wishes: Wishes): Promise<ListPreview> {
  if (typeof source === "string" && source.trim() === "")
    return Promise.reject(new InputError("new-list-empty"));
  return listReader.read(source, wishes, [currentSettings().lang, ...navigator.languages]);
}
