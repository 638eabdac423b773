import { board, expect, test } from "./page";

const example = (name: string) => new URL(`../../examples/${name}`, import.meta.url).pathname;

test("the demo's hundreds of agents are solved and move", async ({ page }) => {
    await page.goto("./#agents");
    await expect(board(page)).toHaveAccessibleName(/\d{3} pieces/);
    await page.getByRole("slider").fill("0");
    const picture = () =>
        page
            .locator("canvas")
            .last()
            .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    const before = await picture();
    await page.getByRole("button", { name: "Play the plan" }).click();
    await expect.poll(picture).not.toBe(before);
});

test("a map and a scenario are opened, and an error names its file and place", async ({ page }) => {
    await page.goto("./#agents");
    await page.getByLabel("Open a map").setInputFiles(example("bay.map"));
    await expect(page.getByText("Now open the .scen file.")).toBeVisible();
    const buffer = Buffer.from("version 1\n0 bay.map 99 99 0 0 1 0 1\n");
    await page.getByLabel("Open a scenario").setInputFiles({ name: "other.scen", mimeType: "", buffer });
    await expect(page.getByRole("alert")).toContainText(/other.scen.*Line 2, column 11/);
    await page.getByLabel("Open a scenario").setInputFiles(example("bay.scen"));
    await expect(page.getByText(/Solved in \d+ turns, the fewest possible/)).toBeVisible();
});
