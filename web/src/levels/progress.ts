// The fewest moves in which each level has been won. docs/playground.md gives the stored format.

import { signal } from "@preact/signals";
import { load, store } from "../storage";
import { LEVELS, type Level } from "./pack";

const VERSION = 1;
const KEY = "progress";

type Best = Record<string, number>;

export const best = signal<Best>({});
/** Why wins are not being saved. What is stored is then left as it is. */
export const trouble = signal<"newer" | "damaged" | "unavailable" | null>(null);

function parse(text: string): Best | "newer" | "damaged" {
    try {
        const stored = JSON.parse(text) as { version: unknown; best: object };
        if (typeof stored.version === "number" && stored.version > VERSION) return "newer";
        const isTable = Object.getPrototypeOf(stored.best) === Object.prototype;
        const counts = Object.values(stored.best).every((moves) => Number.isInteger(moves) && moves >= 0);
        return stored.version === VERSION && isTable && counts ? (stored.best as Best) : "damaged";
    } catch {
        return "damaged";
    }
}

function merge(other: Best): void {
    const better = Object.entries(other).filter(([key, moves]) => moves < (best.value[key] ?? Infinity));
    best.value = { ...best.value, ...Object.fromEntries(better) };
}

/** Takes in what is stored, which another tab may have changed. */
function refresh(): void {
    const text = load(KEY);
    const stored = text === null ? {} : parse(text);
    trouble.value = typeof stored === "string" ? stored : null;
    if (typeof stored !== "string") merge(stored);
}

function save(): void {
    trouble.value = store(KEY, JSON.stringify({ version: VERSION, best: best.value })) ? null : "unavailable";
}

export function recordWin(level: Level, moves: number): void {
    refresh();
    merge({ [level.key]: moves });
    if (!trouble.value) save();
}

/** Sets unreadable progress aside under another key, and saves from now on. */
export function startAfresh(): void {
    if (store(`${KEY}.unread.${Date.now()}`, load(KEY) ?? "")) save();
    else trouble.value = "unavailable";
}

export function firstUnwon(): Level | undefined {
    return LEVELS.find((level) => !(level.key in best.value));
}

refresh();
addEventListener("storage", refresh);
