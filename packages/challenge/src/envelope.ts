import { base32crockford } from "@scure/base";

// Every version of the code keeps this envelope. That is what tells a newer code from a mistyped one.
const CHECKSUM_BYTES = 4;

/** FNV-1a, 32 bits. */
function checksumOf(bytes: Uint8Array): number {
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
}

/** Its own inverse. The checksum is the seed, so that similar words get unlike codes. */
function scramble(bytes: Uint8Array, seed: number): Uint8Array {
  let state = seed;
  return bytes.map((byte) => {
    state = Math.imul(state, 1_664_525) + 1_013_904_223;
    return byte ^ (state >>> 24);
  });
}

export function seal(payload: Uint8Array): string {
  const checksum = checksumOf(payload);
  const bytes = new Uint8Array(CHECKSUM_BYTES + payload.length);
  new DataView(bytes.buffer).setUint32(0, checksum);
  bytes.set(scramble(payload, checksum), CHECKSUM_BYTES);
  return base32crockford.encode(bytes);
}

function open(code: string): { readonly checksum: number; readonly payload: Uint8Array } | null {
  try {
    const bytes = base32crockford.decode(code);
    const checksum = new DataView(bytes.buffer, bytes.byteOffset, bytes.length).getUint32(0);
    return { checksum, payload: scramble(bytes.subarray(CHECKSUM_BYTES), checksum) };
  } catch {
    return null;
  }
}

/** The payload, or null if the code is not as it was sealed. */
export function unseal(code: string): Uint8Array | null {
  const opened = open(code);
  return opened && checksumOf(opened.payload) === opened.checksum ? opened.payload : null;
}

/** The payload's first bytes, unchecked, from the start of a code. */
export function peek(start: string): Uint8Array | undefined {
  return open(start.slice(0, 16))?.payload;
}
