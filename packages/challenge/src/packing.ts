import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate/browser";

export const MAX_TEXT_BYTES = 128 * 1024;

export type Rows = readonly (readonly (string | null)[])[];

export interface Packed {
  readonly bytes: Uint8Array;
  readonly isDeflated: boolean;
}

/** Null if it is too long. Cleaned text holds no tab or line end, so those need no escapes. */
export function pack(rows: Rows): Packed | null {
  const text = strToU8(rows.map((fields) => fields.join("\t").trimEnd()).join("\n"));
  if (text.length > MAX_TEXT_BYTES) return null;
  const deflated = deflateSync(text, { level: 9 });
  const isDeflated = deflated.length < text.length;
  return { bytes: isDeflated ? deflated : text, isDeflated };
}

/** A slice at a time, so that a code built to unpack without end stops at the limit. */
function inflate(packed: Uint8Array): Uint8Array {
  const slice = 256;
  const text = new Uint8Array(MAX_TEXT_BYTES);
  let length = 0;
  const inflater = new Inflate((chunk) => {
    text.set(chunk, length);
    length += chunk.length;
  });
  for (let start = 0; start < packed.length; start += slice) {
    inflater.push(packed.subarray(start, start + slice), start + slice >= packed.length);
  }
  return text.subarray(0, length);
}

/** Null if it cannot be unpacked. */
export function unpack({ bytes, isDeflated }: Packed): string[][] | null {
  try {
    const text = strFromU8(isDeflated ? inflate(bytes) : bytes);
    return text.split("\n").map((line) => line.split("\t"));
  } catch {
    return null;
  }
}
