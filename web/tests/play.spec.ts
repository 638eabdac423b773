import { CARTS, MARBLES, MARBLES_LINK, announced, board, button, cellAt, expect, play, steer, test } from "./page";

test("marbles are played to a win with the keys, with undo and restart on the way", async ({ page }) => {
    await page.goto(`./#play/${MARBLES_LINK}`);
    await expect(board(page)).toBeVisible();
    await steer(page, "RD");
    await expect(announced(page)).toHaveText("down. Red marble: row 2, column 4. Blue marble: row 3, column 5.");
    await page.keyboard.press("z");
    await expect(page.getByTestId("made")).toHaveText("1");
    await page.keyboard.press("r");
    await expect(board(page)).toHaveAccessibleName(/Red marble: row 2, column 3/);
    await steer(page, "RDL");
    await expect(page.getByText("Won in 3 tilts! It cannot be done in fewer.")).toBeVisible();
});

test("a tilt that drops blue loses, and can be taken back", async ({ page }) => {
    await play(page, MARBLES);
    await steer(page, "RL");
    await expect(page.getByRole("alert")).toContainText("blue must never drop");
    await button(page, "Go back 1 tilt").click();
    await steer(page, "DL");
    await expect(page.getByText("Won in 3 tilts!")).toBeVisible();
});

test("carts are played to a win, and an illegal move names its rule", async ({ page }) => {
    await play(page, CARTS);
    await steer(page, "L");
    await expect(page.getByRole("alert")).toContainText("into a wall or off the board");
    await steer(page, "DU");
    await expect(page.getByRole("alert")).toContainText("collide at row 2, column 1");
    await steer(page, "RU");
    await expect(page.getByRole("alert")).toContainText("may not revisit a cell");
    await steer(page, "DURU");
    await expect(page.getByText("Won in 3 turns!")).toBeVisible();
});

test("a cart that has arrived is no longer asked", async ({ page }) => {
    await play(page, "aA.\nb.B\nc.C");
    await steer(page, "RRR");
    await expect(page.getByText("Blue cart: choose its step.", { exact: true })).toBeVisible();
    await steer(page, "RR");
    await expect(page.getByText("Won in 2 turns!")).toBeVisible();
});

test("a lost position says so, and leads back to the last one that could be won", async ({ page }) => {
    await play(page, "...\n.a.\n.#A");
    await steer(page, "ULD");
    await expect(page.getByRole("alert")).toContainText("can no longer be won");
    await button(page, "Go back 2 turns").click();
    await steer(page, "RDD");
    await expect(page.getByText("Won in 4 turns! It can be done in 2 turns.")).toBeVisible();
});

test("hints give the moves to go, then the next move, then the plan", async ({ page }) => {
    await play(page, MARBLES);
    await steer(page, "RDU");
    await expect(page.getByTestId("made")).toHaveText("3");
    await button(page, "Hint").click();
    const hint = page.getByRole("status").filter({ hasText: "2 tilts to go" });
    await expect(hint).toBeVisible();
    await expect(hint.getByRole("img")).toHaveCount(0);
    await button(page, "Show the next move").click();
    await expect(hint.getByRole("img")).toHaveAccessibleName("down");
    await button(page, "Show the whole plan").click();
    await expect(hint.getByRole("img").nth(1)).toHaveAccessibleName("left");
});

test("a board with no solution says why", async ({ page }) => {
    await play(page, "R#O");
    await expect(page.getByText("No solution: the red marble at row 1, column 1 is walled off")).toBeVisible();
});

test.describe("on a phone", () => {
    test.use({ viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });

    test("swipes tilt the board", async ({ page, context }) => {
        await play(page, MARBLES);
        const finger = await context.newCDPSession(page);
        const { x, y } = await cellAt(page, [2, 3], [4, 6]);
        for (const [across, down] of [
            [60, 0],
            [0, 60],
            [-60, 0],
        ]) {
            await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
            await finger.send("Input.dispatchTouchEvent", {
                type: "touchMove",
                touchPoints: [{ x: x + across, y: y + down }],
            });
            await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
        }
        await expect(page.getByText("Won in 3 tilts!")).toBeVisible();
    });

    test("a tap moves the cart whose turn it is", async ({ page }) => {
        await play(page, CARTS);
        for (const cell of [
            [2, 1],
            [3, 2],
            [3, 1],
            [2, 2],
            [3, 2],
            [1, 2],
        ]) {
            const { x, y } = await cellAt(page, cell, [3, 2]);
            await page.touchscreen.tap(x, y);
        }
        await expect(page.getByText("Won in 3 turns!")).toBeVisible();
    });
});
