// What the sandbox needs to run JavaScript.

export { default as script } from "./worker.ts?script";

export const addresses = {};
