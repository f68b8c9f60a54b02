import { InputError } from "@hangman/engine";
import { Unzip, UnzipInflate } from "fflate/browser";
import { MAX_LIST_BYTES, MAX_LIST_MEGABYTES } from "../limits.ts";

// Deflate packs about 1,000 to 1 at best, so one slice cannot overshoot the limit by much.
const SLICE_BYTES = 8192;

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

/** The XML files of an archive. Declared sizes can lie, so it counts what really comes out. */
export function unzipXml(zip: Uint8Array): Record<string, Uint8Array> {
  const files: Record<string, Uint8Array> = {};
  let total = 0;
  const unzipper = new Unzip((file) => {
    if (!/\.(?:xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      total += chunk.length;
      if (total > MAX_LIST_BYTES)
        throw new InputError("list-too-large-unpacked", { megabytes: MAX_LIST_MEGABYTES });
      chunks.push(chunk);
      if (isLast) files[file.name] = joined(chunks);
    };
    file.start();
  });
  unzipper.register(UnzipInflate);
  for (let start = 0; start < zip.length; start += SLICE_BYTES) {
    unzipper.push(zip.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= zip.length);
  }
  return files;
}
