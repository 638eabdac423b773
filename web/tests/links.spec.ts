import { CARTS, MARBLES_LINK, board, button, expect, paste, play, steer, test } from "./page";

test("a copied link opens the same board", async ({ page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await play(page, CARTS);
    await button(page, "Copy link").click();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(link).toBe(page.url());
    const other = await context.newPage();
    await other.goto(link);
    await expect(board(other)).toHaveAccessibleName((await board(page).getAttribute("aria-label")) ?? "");
});

test("a damaged link and a newer one each get a message, and stay in the address", async ({ page }) => {
    for (const [link, message] of [
        [MARBLES_LINK.slice(0, -2), "damaged or cut short"],
        ["2.AAAA", "format version 2"],
        ["%3Cb%3E", "damaged or cut short"],
    ]) {
        await page.goto(`./#play/${link}`);
        await expect(page.getByRole("alert")).toContainText(message);
        await expect(board(page)).toBeVisible();
        expect(page.url()).toContain(link);
    }
});

test("a damaged link leaves the game in progress as it is", async ({ page }) => {
    await page.goto(`./#play/${MARBLES_LINK}`);
    await expect(board(page)).toBeVisible();
    await steer(page, "RD");
    await expect(page.getByTestId("made")).toHaveText("2");
    await page.goto("./#play/1.cut");
    await expect(page.getByRole("alert")).toContainText("damaged");
    await expect(page.locator(".working")).toHaveCount(0);
    await steer(page, "L");
    await expect(page.getByText("Won in 3 tilts!")).toBeVisible();
});

test("the back button returns to the previous board", async ({ page }) => {
    await page.goto(`./#play/${MARBLES_LINK}`);
    await expect(board(page)).toBeVisible();
    await paste(page, CARTS);
    await expect(board(page)).toHaveAccessibleName(/Cart board/);
    await page.goBack();
    await expect(board(page)).toHaveAccessibleName(/Marble board, 4 rows/);
    await page.goForward();
    await expect(board(page)).toHaveAccessibleName(/Cart board/);
});
