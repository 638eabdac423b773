// Light or dark, and whether things may move.

import { type Signal, computed, effect, signal } from "@preact/signals";
import { load, store } from "./storage";

function matches(query: string): Signal<boolean> {
    const media = matchMedia(query);
    const matching = signal(media.matches);
    media.addEventListener("change", () => (matching.value = media.matches));
    return matching;
}

export const reducedMotion = matches("(prefers-reduced-motion: reduce)");

const systemIsDark = matches("(prefers-color-scheme: dark)");
const chosen = signal(load("theme"));

export const dark = computed(() => chosen.value === "dark" || (chosen.value !== "light" && systemIsDark.value));

/** Going back to the system's theme means following the system again. */
export function toggleTheme(): void {
    const wanted = dark.value ? "light" : "dark";
    chosen.value = dark.value === systemIsDark.value ? wanted : "system";
    store("theme", chosen.value);
}

effect(() => {
    document.documentElement.dataset.theme = dark.value ? "dark" : "light";
});
