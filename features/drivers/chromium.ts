import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, join } from "node:path";
import { type Browser, type BrowserContextOptions, chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const APPLICATIONS = [
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];
// Chromium obeys only the last list, so this one begins with what is needed of Playwright's.
const UNWANTED_FEATURES = [
  "DestroyProfileOnBrowserClose,HttpsUpgrades,PaintHolding,ThirdPartyStoragePartitioning",
  "AvoidUnnecessaryBeforeUnloadCheckSync,LensOverlay,MediaRouter,OptimizationHints,AimEnabled",
  "NetworkTimeServiceQuerying,PreconnectToSearch,HttpsFirstBalancedModeAutoEnable",
  // Each profile would start these in processes of their own.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
];
const FLAGS = [
  `--disable-features=${UNWANTED_FEATURES}`,
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
const WHAT_TO_INSTALL = `The browser scenarios need Chromium, and none could be found or downloaded.
  Debian:          sudo apt-get install chromium
  Ubuntu:          sudo snap install chromium
  Fedora:          sudo dnf install chromium
  macOS:           brew install --cask google-chrome
  Any other place: set HANGMAN_CHROMIUM to the full path of Chromium or Chrome`;

function download(): string {
  const playwright = dirname(createRequire(import.meta.url).resolve("playwright-core"));
  spawnSync(process.execPath, [join(playwright, "cli.js"), "install", "--no-shell", "chromium"], {
    stdio: ["ignore", process.stderr, process.stderr],
    timeout: 300_000,
  });
  if (!existsSync(chromium.executablePath())) throw new Error(WHAT_TO_INSTALL);
  return chromium.executablePath();
}

function findChromium(names: string[]): string {
  const { HANGMAN_CHROMIUM, PATH = "" } = process.env;
  if (HANGMAN_CHROMIUM) {
    if (existsSync(HANGMAN_CHROMIUM)) return HANGMAN_CHROMIUM;
    throw new Error(`HANGMAN_CHROMIUM is ${HANGMAN_CHROMIUM}, and there is no such file.`);
  }
  const onPath = names.flatMap((name) => PATH.split(delimiter).map((dir) => join(dir, name)));
  return [...onPath, ...APPLICATIONS, chromium.executablePath()].find(existsSync) ?? download();
}

/** Scenarios share one browser, which quits soon after the last of its profiles is closed. */
function profilesOf(executablePath: string) {
  let browser: Promise<Browser> | undefined;
  let profiles = 0;
  let closing: NodeJS.Timeout | undefined;

  return async (options: BrowserContextOptions) => {
    clearTimeout(closing);
    browser ??= chromium.launch({ executablePath, args: FLAGS });
    const running = await browser;
    const context = await running.newContext(options);
    profiles += 1;
    context.on("close", () => {
      profiles -= 1;
      if (profiles > 0) return;
      closing = setTimeout(() => {
        browser = undefined;
        void running.close();
      }, 1_000);
    });
    return context;
  };
}

/** A new, empty profile. The headless shell, where there is one, makes it in half the time. */
export const newProfile = profilesOf(findChromium(["chromium-headless-shell", ...NAMES]));

/** The shell cannot install a site, and finds no fault with any. */
export const newProfileInWholeBrowser = profilesOf(findChromium(NAMES));
