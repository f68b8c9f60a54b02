import { accessSync, constants, mkdirSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { clock } from "../clock.ts";
import { LIMITS } from "../limits.ts";
import { fileStore } from "./file-store.ts";
import type { RoomStore } from "./store.ts";

/** One file for each room, for one server alone. */
export function folderStore(folder: string): RoomStore {
  const fileOf = (code: string): string => join(folder, `${code}.jsonl`);
  const check = async (): Promise<void> => accessSync(`${folder}/.`, constants.W_OK);
  const files = fileStore(fileOf, 0o600);
  const expiries = new Map<string, number | undefined>();
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return {
    async read(code, from) {
      const records = await files.read(code, from);
      // A folder that cannot be reached is not the same as a room that does not exist.
      if (records.length === 0) await check();
      return records;
    },
    async append(code, records, terms) {
      const isSaved = await files.append(code, records, terms);
      if (isSaved) expiries.set(code, terms?.expiresAt);
      return isSaved;
    },
    async sweep() {
      const codes = readdirSync(folder).flatMap(
        (name) => /^([A-Z]+)\.jsonl$/.exec(name)?.[1] ?? [],
      );
      // A room that this run has not written to goes by its file's time.
      const expiryOf = (code: string): number =>
        expiries.get(code) ?? statSync(fileOf(code)).mtimeMs + LIMITS.lifeMs;
      const expired = codes.filter((code) => expiryOf(code) <= clock.now());
      for (const code of expired) {
        files.remove(code);
        expiries.delete(code);
      }
      return codes.length - expired.length;
    },
    watch: () => () => {},
    check,
    close: async () => {},
  };
}
