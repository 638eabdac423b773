import { spawnSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const onPath = spawnSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).stdout?.trim();
/** Without either, Playwright uses its own. */
const chromium = process.env.TILTCART_CHROMIUM ?? (onPath || undefined);

export default defineConfig({
    testDir: "tests",
    fullyParallel: true,
    workers: 2,
    forbidOnly: Boolean(process.env.CI),
    // Only a test that fails waits this long, so there is room for a busy machine.
    timeout: 300_000,
    expect: { timeout: 60_000 },
    reporter: "list",
    use: {
        baseURL: process.env.TILTCART_TEST_SITE,
        locale: "en-US",
        launchOptions: { executablePath: chromium, args: ["--disable-gpu"] },
    },
    webServer: {
        command: "node tests/host.mjs",
        // Playwright hands the named group to its workers as an environment variable.
        wait: { stdout: /(?<TILTCART_TEST_SITE>http:\S+)\n/ },
    },
});
