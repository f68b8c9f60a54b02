import { InputError } from "@hangman/engine";
import { Unzip, UnzipInflate, unzipSync } from "fflate/browser";
import { MAX_LIST_BYTES, MAX_LIST_MEGABYTES } from "./bytes.ts";

// Deflate packs about 1,000 to 1 at best, so one slice cannot overshoot the limit by much.
const SLICE_BYTES = 8192;

function checkSize(bytes: number): void {
  if (bytes > MAX_LIST_BYTES)
    throw new InputError("list-too-large-unpacked", { megabytes: MAX_LIST_MEGABYTES });
}

function declaredSizes(zip: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  let [total, count] = [0, 0];
  unzipSync(zip, {
    filter: ({ name, originalSize }) => {
      // A forged directory can claim more files than there are bytes.
      if (++count > zip.length) throw new RangeError("too many files");
      total += originalSize;
      checkSize(total);
      sizes.set(name, originalSize);
      return false;
    },
  });
  return sizes;
}

/** Declared sizes can lie, so it also counts what really comes out. */
function unpack(zip: Uint8Array, wanted: RegExp): Map<string, Uint8Array> {
  const sizes = declaredSizes(zip);
  const files = new Map<string, Uint8Array>();
  let total = 0;
  const unzipper = new Unzip((file) => {
    if (!wanted.test(file.name) || files.has(file.name)) return;
    const content = new Uint8Array(sizes.get(file.name) ?? 0);
    files.set(file.name, content);
    let length = 0;
    file.ondata = (error, chunk) => {
      if (error) throw error;
      total += chunk.length;
      checkSize(total);
      if (length + chunk.length <= content.length) content.set(chunk, length);
      length += chunk.length;
    };
    file.start();
  });
  unzipper.register(UnzipInflate);
  for (let start = 0; start < zip.length; start += SLICE_BYTES) {
    unzipper.push(zip.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= zip.length);
  }
  return files;
}

/** The files whose names match. Throws an InputError if the archive is damaged or too large. */
export function unzip(zip: Uint8Array, wanted: RegExp): Map<string, Uint8Array> {
  try {
    return unpack(zip, wanted);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError("list-zip-damaged");
  }
}
