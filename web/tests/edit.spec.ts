import { CARTS, MARBLES, MARBLES_LINK, board, button, cellAt, expect, paste, test, write } from "./page";

test("an error marks its cell, and pasted text stays text", async ({ page }) => {
    await write(page, "3 5\n#####\n#R?O#\n#####");
    await expect(page.getByRole("alert")).toContainText("Line 3, column 3");
    await expect(page.locator("mark")).toHaveText("?");
    await page.getByLabel("Board as text").fill("<img src=x>\nR.O");
    await expect(page.locator("main .notice")).toContainText("<img src");
    await expect(page.locator("main img")).toHaveCount(0);
});

test("a board pasted with no field in focus is played at once, unless there is a note about it", async ({ page }) => {
    await page.goto("./");
    await expect(board(page)).toBeVisible();
    await paste(page, `maze = ${CARTS}`);
    await expect(board(page)).toHaveAccessibleName(/Cart board, 3 rows by 2 columns/);
    await paste(page, MARBLES.replace("O", "0"));
    await expect(page.getByText("read the digit")).toBeVisible();
});

test("each of several pasted boards can be chosen, and a new paste begins with its first", async ({ page }) => {
    await write(page, `${MARBLES}\n${CARTS}`);
    await page.getByRole("combobox").selectOption("2 of 2");
    await expect(board(page)).toHaveAccessibleName(/Cart board/);
    await paste(page, `R.O\n\n${MARBLES}`);
    await expect(board(page)).toHaveAccessibleName(/Marble board, 1 row/);
});

test("a painted board and its history outlast a bad link, a paste and a board too large to paint", async ({ page }) => {
    const field = page.getByLabel("Board as text");
    await write(page, MARBLES);
    await button(page, "New cart board").click();
    await expect(field).toHaveValue(/a\.\.b/);
    const painted = await field.inputValue();
    await page.goto("./#edit/1.cut");
    await expect(page.getByRole("alert")).toContainText("damaged");
    await paste(page, "milk, eggs");
    await paste(page, `R${".".repeat(70)}O`);
    await expect(page.getByText("can be painted")).toBeVisible();
    for (const text of ["milk, eggs", painted, MARBLES]) {
        await button(page, "Undo").click();
        await expect(field).toHaveValue(text);
    }
});

test("after a reading is cancelled, no button acts on the board before it", async ({ page }) => {
    await write(page, MARBLES);
    await expect(board(page)).toHaveAccessibleName(/4 rows by 6 columns/);
    // The next reading never reaches its worker, so it lasts until it is cancelled.
    await page.evaluate(() => {
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = () => void (Worker.prototype.postMessage = post);
    });
    await page.getByLabel("Board as text").fill(CARTS);
    await button(page, "Cancel").click();
    await expect(button(page, "Copy in the judge’s format")).toHaveCount(0);
    await button(page, "Play this board").click({ force: true });
    await expect(page.getByRole("heading", { name: "Your board" })).toBeVisible();
    await expect(board(page)).toHaveAccessibleName(/Cart board/);
});

test("an error in a later board is not hidden behind a good one", async ({ page }) => {
    await write(page, `${MARBLES}\n1 3\nR?O`);
    await button(page, "Show it").click();
    await expect(page.locator("mark")).toHaveText("?");
});

test("files in UTF-16 and CP949 are read", async ({ page }) => {
    await write(page, "");
    const title = Buffer.from([0xbf, 0xb9, 0xc1, 0xa6, 0x0a]);
    const open = (buffer: Buffer) =>
        page.getByLabel("Open a file").setInputFiles({ name: "in.txt", mimeType: "", buffer });
    await open(Buffer.from(`\ufeff${CARTS}`, "utf16le"));
    await expect(page.getByLabel("Board as text")).toHaveValue(CARTS);
    await open(Buffer.from(`예제 입력\n${CARTS}`, "utf16le"));
    await expect(page.getByLabel("Board as text")).toHaveValue(`예제 입력\n${CARTS}`);
    await open(Buffer.concat([title, Buffer.from(MARBLES)]));
    await expect(page.getByLabel("Board as text")).toHaveValue(`예제\n${MARBLES}`);
});

test("a note shows the symbols that it is about as code", async ({ page }) => {
    await write(page, MARBLES.replace("O", "0"));
    await expect(page.locator(".news code").first()).toHaveText("0");
    await expect(page.locator(".news")).not.toContainText("`");
});

test("going back to the editor's address shows its board, though another was pasted since", async ({ page }) => {
    await write(page, MARBLES);
    await expect(page).toHaveURL(new RegExp(`#edit/${MARBLES_LINK}$`));
    await button(page, "Play this board").click();
    await expect(page.getByRole("heading", { name: "Your board" })).toBeVisible();
    await paste(page, CARTS);
    await expect(board(page)).toHaveAccessibleName(/Cart board/);
    await page.evaluate(() => history.go(-2));
    await expect(page.getByLabel("Board as text")).toHaveValue(MARBLES);
});

test("a painted board is copied in the judge's format", async ({ page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.goto("./#edit");
    await button(page, "New cart board").click();
    const [from, to] = [await cellAt(page, [2, 1], [4, 4]), await cellAt(page, [2, 3], [4, 4])];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    await page.mouse.up();
    await expect(page).toHaveURL(/#edit\/1\./);
    const copied = async () => {
        await button(page, "Copy in the judge’s format").click();
        return page.evaluate(() => navigator.clipboard.readText());
    };
    await expect.poll(copied).toBe("[[1, 0, 0, 2], [5, 5, 5, 0], [0, 0, 0, 0], [4, 0, 0, 3]]\n");
});

test("a board is painted and resized by keyboard, and painting can be undone", async ({ page }) => {
    await write(page, MARBLES);
    await expect(board(page)).toHaveAccessibleName(/4 rows by 6 columns/);
    await page.getByRole("application").focus();
    for (const key of ["ArrowDown", "ArrowRight", "ArrowRight", " "]) await page.keyboard.press(key);
    await expect(page.getByRole("alert")).toContainText("no red marble");
    await button(page, "Undo").press("Enter");
    await expect(page.getByLabel("Board as text")).toHaveValue(MARBLES);
    await page.getByRole("spinbutton", { name: "Rows" }).press("ArrowUp");
    await expect(page.getByLabel("Board as text")).toHaveValue("5 6\n######\n#OR.B#\n##.#.#\n#....#\n######\n");
});

test("a board too large for a text field or a link can still be played", async ({ page }) => {
    await page.goto("./");
    await expect(board(page)).toBeVisible();
    await paste(page, `R${".".repeat(598)}O\n${`${".".repeat(600)}\n`.repeat(599)}`);
    await expect(page.getByText("too large for a link")).toBeVisible();
    await page.keyboard.press("ArrowRight");
    await expect(page.getByText("Won in 1 tilt!")).toBeVisible();
});
