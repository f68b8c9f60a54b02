import { DEFAULT_SETTINGS } from "@hangman/session";
import { expect, test, vi } from "vitest";
import { changeSettings, currentSettings } from "./settings.ts";

vi.mock("../embed/mode.ts", () => ({ isEmbedded: false, isFramed: false }));

test("without storage, a change lasts for the visit", () => {
  vi.stubGlobal("navigator", { languages: ["en-US"] });
  changeSettings({ misses: "auto" });
  changeSettings({ evil: true });
  expect(currentSettings()).toEqual({ ...DEFAULT_SETTINGS, misses: "auto", evil: true });
});
