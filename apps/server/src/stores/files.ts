import { accessSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { clock } from "../clock.ts";
import { fileStore } from "./file-store.ts";
import type { Logs, Store } from "./store.ts";

/** More than a file system tucks in beside a file's name, which it can do on a full disk. */
const PROBE = Buffer.alloc(4_096, "\n");

function logsIn(folder: string, lifeMs: number): Logs {
  const fileOf = (id: string): string => join(folder, `${id}.jsonl`);
  const files = fileStore(fileOf);
  const expiries = new Map<string, number | undefined>();
  const expiryOf = (id: string): number =>
    expiries.get(id) ?? statSync(fileOf(id)).mtimeMs + lifeMs;
  function remove(id: string): void {
    files.remove(id);
    expiries.delete(id);
  }
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return {
    async read(id, from) {
      const records = await files.read(id, from);
      // A folder that cannot be reached is not the same as a log that does not exist.
      if (records.length === 0) accessSync(folder);
      return records;
    },
    async append(id, records, terms) {
      const isSaved = await files.append(id, records, terms);
      if (isSaved) expiries.set(id, terms?.expiresAt);
      return isSaved;
    },
    async sweep() {
      const now = clock.now();
      const all = readdirSync(folder)
        .flatMap((name) => /^([\w-]+)\.jsonl$/.exec(name)?.[1] ?? [])
        .map((id) => ({ id, expiresAt: expiryOf(id) }))
        .sort((one, other) => one.expiresAt - other.expiresAt);
      for (const { id, expiresAt } of all) if (expiresAt <= now) remove(id);
      return all.filter(({ expiresAt }) => expiresAt > now).map(({ id }) => id);
    },
    remove: async (id) => remove(id),
    announce() {},
    watch: () => () => {},
  };
}

/** A folder for each kind and a file for each log, for one server alone. */
export function folderStore(home: string): Store {
  const probes: string[] = [];
  return {
    isShared: false,
    logs({ many, lifeMs }) {
      probes.push(join(home, many, ".probe"));
      return logsIn(join(home, many), lifeMs);
    },
    async check() {
      for (const probe of probes) {
        writeFileSync(probe, PROBE);
        rmSync(probe);
      }
    },
    close: async () => {},
  };
}
