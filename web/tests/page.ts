import { test as plain, expect } from "@playwright/test";

/** Every test also fails on an uncaught error, a breach of the page's policy or a request to another site. */
export const test = plain.extend({
    page: async ({ page, context, baseURL }, use) => {
        const faults: string[] = [];
        page.on("pageerror", (error) => faults.push(String(error)));
        page.on("console", (message) => {
            if (message.text().includes("Content Security Policy")) faults.push(message.text());
        });
        context.on("request", (request) => {
            if (
                !request
                    .url()
                    .replace(/^blob:/, "")
                    .startsWith(baseURL ?? "")
            )
                faults.push(request.url());
        });
        await use(page);
        expect(faults).toEqual([]);
    },
});

export { expect };
