import type { ListReader } from "../workers/list-reader.ts";
import { connect } from "../workers/rpc.ts";

/** The libraries that read files are large, and load only in this worker. */
export const listReader = connect<ListReader>(
  () => new Worker(new URL("../workers/list-reader.ts", import.meta.url), { type: "module" }),
);
