// Loads the English catalogue, for tests and benchmarks that run the sources in Node.
import { readdirSync, readFileSync } from "node:fs";
import { useCatalogue } from "./src/index.ts";

const folder = new URL("catalogues/en/", import.meta.url);

useCatalogue(
  "en",
  readdirSync(folder).map((name) => readFileSync(new URL(name, folder), "utf8")),
);
