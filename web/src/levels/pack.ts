// The levels, which make-pack.sh generated.

import type { Layout } from "../engine/protocol";
import pack from "./pack.json";

export const CHAPTERS = ["marbles", "crowds", "carts"] as const;
export type Chapter = (typeof CHAPTERS)[number];

export interface Level {
    chapter: Chapter;
    /** Within its chapter, from 1. */
    number: number;
    /** The fewest that win. */
    moves: number;
    rows: string[];
    /** The board itself, so that progress outlives any change to the pack. */
    key: string;
}

const keyOf = (rows: string[]) => rows.join("/");

export const LEVELS: Level[] = CHAPTERS.flatMap((chapter) =>
    pack
        .filter((level) => level.chapter === chapter)
        .map(({ moves, rows }, index) => ({ chapter, number: index + 1, moves, rows, key: keyOf(rows) })),
);

/** A board is a level however it was opened. */
export function levelOf({ rows }: Layout): Level | undefined {
    const key = keyOf(rows);
    return LEVELS.find((level) => level.key === key);
}
