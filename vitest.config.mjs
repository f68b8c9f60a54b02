import { fileURLToPath } from "node:url";

// Every package finds this file.
export default {
  test: {
    // A new process for each file would take longer than the tests do.
    isolate: false,
    setupFiles: [fileURLToPath(new URL("vitest.setup.mjs", import.meta.url))],
    unstubGlobals: true,
    maxWorkers: "100%",
    // The limit only ends a hang: no test measures time.
    testTimeout: 120_000,
  },
};
