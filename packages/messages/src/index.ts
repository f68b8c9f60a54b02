export { say, useCatalogue } from "./say.ts";
