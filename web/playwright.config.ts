import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const port = process.env.TILTCART_TEST_PORT ?? "4179";
const site = `http://127.0.0.1:${port}/some/sub-path/`;
const chromium =
    process.env.TILTCART_CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();

export default defineConfig({
    testDir: "tests",
    fullyParallel: true,
    workers: 2,
    forbidOnly: Boolean(process.env.CI),
    timeout: 90_000,
    expect: { timeout: 20_000 },
    reporter: "list",
    use: { baseURL: site, locale: "en-US", launchOptions: { executablePath: chromium, args: ["--disable-gpu"] } },
    webServer: {
        command: `node tests/host.mjs ${site}`,
        url: site,
    },
});
