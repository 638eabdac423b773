import { gzipSync } from "node:zlib";
import { CARTS, board, button, expect, paste, scan, steer, test } from "./page";

test("the language can be switched, also of a message on screen, and is remembered", async ({ page }) => {
    await page.goto("./#play/1.cut");
    await expect(page.getByRole("alert")).toContainText("damaged");
    await button(page, "한국어").click();
    await expect(page.getByRole("alert")).toContainText("손상");
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
});

test("the theme can be switched, also of the board, and is remembered", async ({ page }) => {
    await page.goto("./");
    await expect(board(page)).toBeVisible();
    const ground = () =>
        page
            .locator("canvas")
            .first()
            .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    const light = await ground();
    await button(page, "Dark theme").click();
    await expect.poll(ground).not.toBe(light);
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("the first load is under 500 KB compressed", async ({ page, context, baseURL }) => {
    const addresses = new Set([baseURL ?? ""]);
    context.on("request", (request) => addresses.add(request.url()));
    await page.goto("./");
    await button(page, "Hint").click();
    await expect(page.getByText("tilts to go")).toBeVisible();
    let bytes = 0;
    for (const address of addresses) bytes += gzipSync(await (await page.request.get(address)).body()).length;
    console.log(`First load: ${bytes} bytes`);
    expect([...addresses].join()).toContain(".wasm");
    expect(bytes).toBeLessThan(500_000);
});

test("the page's policy allows only its own origin", async ({ page }) => {
    await page.goto("./");
    const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
    expect(policy).toContain("default-src 'self'");
    expect(policy).not.toMatch(/\*|https?:|'unsafe-/);
});

for (const [name, settings] of Object.entries({
    "light, English, desktop": { colorScheme: "light" },
    "dark, Korean, phone": { colorScheme: "dark", locale: "ko-KR", viewport: { width: 320, height: 640 } },
} as const)) {
    test.describe(name, () => {
        test.use({ ...settings, contextOptions: { reducedMotion: "reduce" } });

        test("every tab passes the accessibility scan and fits the width", async ({ page }) => {
            await page.goto("./");
            await expect(page.locator("html")).toHaveAttribute("data-theme", settings.colorScheme);
            await expect(page.locator("canvas").first()).toBeVisible();
            await paste(page, CARTS);
            await expect(page.locator(".prompt")).toBeVisible();
            await steer(page, "L");
            await page.keyboard.press("h");
            await expect(page.locator(".notice")).toHaveCount(2);
            await scan(page);
            await button(page, /^(Solve|풀이 보기)$/).click();
            await expect(page.getByRole("slider")).toBeVisible();
            await scan(page);
            await page.goto("./#levels");
            await expect(page.locator(".level").first()).toBeVisible();
            await scan(page);
            await page.goto("./#edit");
            await expect(page.getByRole("textbox")).not.toBeEmpty();
            await page.getByRole("textbox").fill("R?O");
            await expect(page.getByRole("alert")).toBeVisible();
            await scan(page);
            await page.goto("./#agents");
            await expect(page.getByRole("slider")).toBeVisible();
            await scan(page);
        });
    });
}
