import { fileURLToPath } from "node:url";

const english = fileURLToPath(new URL("packages/messages/english.mjs", import.meta.url));

// Every package finds this file. The limit only ends a hang: no test measures time.
export default { test: { testTimeout: 120_000, setupFiles: [english] } };
