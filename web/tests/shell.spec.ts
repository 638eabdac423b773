import { expect, test } from "./page";

test("the language can be switched, and is remembered", async ({ page }) => {
    await page.goto("./");
    await page.getByRole("button", { name: "한국어" }).click();
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    await expect(page.getByRole("link", { name: "내 코드 검사" })).toBeVisible();
});
