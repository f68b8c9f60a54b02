// Every package finds this file. The limit only ends a hang: no test measures time.
export default { test: { testTimeout: 120_000 } };
