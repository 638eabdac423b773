import { readFile } from "node:fs/promises";
import { MARBLES, board, button, expect, play, steer, test, write } from "./page";

test("a pasted board is solved, and its plan replayed, stepped and scrubbed", async ({ page }) => {
    await write(page, `/*\n${MARBLES.replace(/^(?=.)/gm, " * ")} */`);
    await button(page, "Solve").click();
    await expect(page.getByText("Solved in 3 tilts, the fewest possible: RDL")).toBeVisible();
    await expect(page.getByRole("row", { name: "Problem 13460" }).getByRole("cell")).toHaveText("3");
    await expect(board(page)).toHaveAccessibleName(/Red marble: dropped/);
    await button(page, "Step back").click();
    await expect(board(page)).toHaveAccessibleName(/Red marble: row 2, column 4. Blue marble: row 3, column 5/);
    await page.getByRole("slider").fill("0");
    await expect(board(page)).toHaveAccessibleName(/Red marble: row 2, column 3/);
    await page.getByRole("slider").press("ArrowRight");
    await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", "Step 1 of 3");
});

test("with reduced motion a plan waits to be played", async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await play(page, MARBLES);
    await button(page, "Solve").click();
    await button(page, "Step forward").click();
    expect(await page.getByRole("slider").inputValue()).toBe("1");
    await expect(button(page, "Play the plan")).toBeVisible();
});

test("a plan is saved as an animation and as a strip", async ({ page }) => {
    await play(page, MARBLES);
    await button(page, "Solve").click();
    for (const [name, moves] of [
        ["Animated SVG", true],
        ["Strip of steps", false],
    ] as const) {
        const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
        const svg = await readFile(await download.path(), "utf8");
        expect(svg).toContain("<svg");
        expect(/<animate|@keyframes/.test(svg)).toBe(moves);
    }
});

test.describe("with the page's deadlines", () => {
    test.use({ deadlines: true });

    test("the game goes on during a long search, which can be cancelled", async ({ page }) => {
        // Dozens of marbles and eight targets, scattered over 24 × 24 cells.
        const targets = ["5,6", "9,13", "14,7", "17,18", "20,3", "3,20", "11,2", "22,12"];
        const symbol = (x: number, y: number) =>
            targets.includes(`${y},${x}`)
                ? "T"
                : (7 * x + 3 * y * y + x * y) % 11 === 0
                  ? "#"
                  : (5 * x + 3 * y) % 13 === 0
                    ? "R"
                    : ".";
        const sides = [...Array(24).keys()];
        await play(page, sides.map((y) => sides.map((x) => symbol(x, y)).join("")).join("\n"));
        await button(page, "Solve").click();
        await expect(page.getByText(/[\d,]+ positions/)).toBeVisible();
        await steer(page, "R");
        await expect(page.getByTestId("made")).toHaveText("1");
        await button(page, "Cancel").click();
        await expect(page.getByText("Solving…")).toBeHidden();
        // The workers that may stay idle are all that is left.
        await expect.poll(() => page.workers().length).toBeLessThanOrEqual(2);
    });
});
