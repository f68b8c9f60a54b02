import type { Box } from "@hangman/classroom";
import { InputError } from "@hangman/engine";
import { postToBox } from "../platform/boxes.ts";

/** Where the boxes of this one's server are opened. */
export const boxesOf = ({ address }: Box): string => address.slice(0, address.lastIndexOf("/"));

/** The same secret always gives the same box. Throws an InputError that says why there is none. */
export async function openBox(boxes: string, secret: string, hostKey?: string): Promise<Box> {
  const asked = JSON.stringify({ secret, hostKey });
  const { status, body } = await postToBox<{ id: string }>(boxes, asked);
  if (body) return { address: `${boxes}/${body.id}`, secret };
  throw new InputError(status === 401 ? "box-needs-key" : "box-unopened");
}
