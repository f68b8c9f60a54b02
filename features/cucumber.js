// A profile picks the front end and its steps. The paths come from the command line.
const profile = (frontEnd, ...steps) => ({
  import: ["register.js", "../packages/messages/english.mjs", "steps/world.ts", ...steps],
  worldParameters: { frontEnd },
  format: ["progress"],
  // One more than two cores can run, since a scenario spends part of its time waiting.
  parallel: ["engine", "room"].includes(frontEnd) ? 0 : 3,
});

// For the scenarios in rules/, which are written once.
export const engine = profile("engine", "steps/rules/*.ts");
export const line = profile("line", "steps/rules/*.ts");
export const screen = profile("screen", "steps/rules/*.ts");
export const web = profile("web", "steps/rules/*.ts");
// A room has no menu, advice, evil host or saved rounds, and has its own teams and duels.
export const room = { ...profile("room", "steps/rules/*.ts"), tags: "not @not-in-a-room" };

// For what only one app has, in terminal/ and web/.
export const terminal = profile("screen", "steps/terminal/*.ts");
export const browser = profile("web", "steps/rules/*.ts", "steps/web/*.ts");

// For rooms/, where several people play at once.
export const rooms = profile("room", "steps/rooms/*.ts");

export default engine;
