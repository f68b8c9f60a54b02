import { vi } from "vitest";

// Test files share a process and its libraries, but each gets the project's own modules afresh.
vi.resetModules();
await import("./packages/messages/english.mjs");
