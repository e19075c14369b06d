import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { playwright } from "@vitest/browser-playwright";
import { defineConfig } from "vitest/config";

const IN_BROWSER = "**/*.browser.test.ts";

/** Looks where the rig does. */
function findChromium() {
  const onPath = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name));
  const named = process.env.PILLION_CHROMIUM;
  const candidates = named
    ? [named, ...onPath(named)]
    : [
        join(import.meta.dirname, "../.cache/chrome-linux64/chrome"),
        ...onPath("chromium"),
        ...onPath("chromium-browser"),
        "/Applications/Chromium.app/Contents/MacOS/Chromium",
      ];
  const found = candidates.find((path) => existsSync(path));
  if (!found) throw new Error("No Chromium was found. Run scripts/setup browser, or set PILLION_CHROMIUM.");
  return found;
}

function browserTests() {
  const executablePath = findChromium();
  const home = mkdtempSync(join(tmpdir(), "pillion-page-"));
  process.on("exit", () => rmSync(home, { recursive: true, force: true }));
  const launchOptions = {
    executablePath,
    chromiumSandbox: process.getuid?.() !== 0,
    args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1", "--no-proxy-server"],
    env: { PATH: process.env.PATH, HOME: home, DBUS_SESSION_BUS_ADDRESS: "disabled:" },
  };
  return {
    include: [IN_BROWSER],
    browser: {
      enabled: true,
      headless: true,
      provider: playwright({ launchOptions }),
      instances: [{ browser: "chromium" }],
      api: { host: "127.0.0.1" },
      viewport: { width: 1000, height: 700 },
      screenshotFailures: false,
      // Tests of the focus need the only page.
      fileParallelism: false,
    },
  };
}

// `vitest run --root extension` runs the unit tests; with `--mode browser`, the page script's tests in Chromium.
export default defineConfig(({ mode }) => ({
  cacheDir: "../node_modules/.vite",
  test: mode === "browser" ? browserTests() : { exclude: [IN_BROWSER] },
}));
