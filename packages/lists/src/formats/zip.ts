import { InputError } from "@hangman/engine";
import { Unzip, UnzipInflate } from "fflate/browser";
import { MAX_LIST_BYTES, MAX_LIST_MEGABYTES } from "../limits.ts";

// Deflate packs about 1,000 to 1 at best, so one slice cannot overshoot the limit by much.
const SLICE_BYTES = 8192;

/** The XML files of an archive. Declared sizes can lie, so it counts what really comes out. */
export function unzipXml(zip: Uint8Array): Record<string, Uint8Array> {
  const files: Record<string, Uint8Array> = {};
  const all = new Uint8Array(MAX_LIST_BYTES);
  let total = 0;
  const unzipper = new Unzip((file) => {
    if (!/\.(?:xml|rels)$/.test(file.name)) return;
    const start = total;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      if (total + chunk.length > all.length)
        throw new InputError("list-too-large-unpacked", { megabytes: MAX_LIST_MEGABYTES });
      all.set(chunk, total);
      total += chunk.length;
      if (isLast) files[file.name] = all.subarray(start, total);
    };
    file.start();
  });
  unzipper.register(UnzipInflate);
  for (let start = 0; start < zip.length; start += SLICE_BYTES) {
    unzipper.push(zip.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= zip.length);
  }
  return files;
}
