import { readFileSync } from "node:fs";
import { join } from "node:path";

/** The build puts them beside the bundle. A round needs only the first two, and reads no more. */
export function* catalogueFiles(): Generator<string> {
  for (const part of ["game", "terminal", "commands", "words"]) {
    yield readFileSync(join(__dirname, "catalogues/en", `${part}.ftl`), "utf8");
  }
}
