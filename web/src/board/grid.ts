// Cells, which are numbered in reading order, and directions.

import type { Layout } from "../engine/protocol";

export interface Point {
    x: number;
    y: number;
}

export type Direction = "U" | "D" | "L" | "R";
/** What one piece does in a move. `W` is for a cart that stays. */
export type Step = Direction | "W";

export const OFFSETS: Record<Step, Point> = {
    U: { x: 0, y: -1 },
    D: { x: 0, y: 1 },
    L: { x: -1, y: 0 },
    R: { x: 1, y: 0 },
    W: { x: 0, y: 0 },
};

export const ARROW_KEYS: Partial<Record<string, Direction>> = {
    ArrowUp: "U",
    ArrowDown: "D",
    ArrowLeft: "L",
    ArrowRight: "R",
};

type Rows = Pick<Layout, "rows">;

export function widthOf({ rows }: Rows): number {
    return rows[0]?.length ?? 0;
}

export function pointOf(layout: Rows, cell: number): Point {
    return { x: cell % widthOf(layout), y: Math.floor(cell / widthOf(layout)) };
}

/** Outside the grid is wall. */
export function symbolAt({ rows }: Rows, { x, y }: Point): string {
    return rows[y]?.[x] ?? "#";
}

/** Whether walls go all the way round. */
export function isFramed({ rows }: Rows): boolean {
    return rows.every((row, y) =>
        y === 0 || y === rows.length - 1 ? !/[^#]/.test(row) : row[0] === "#" && row.endsWith("#"),
    );
}

/** The cells whose symbol matches, in reading order. `pattern` must be global. */
export function* find({ rows }: Rows, pattern: RegExp): Generator<Point & { symbol: string }> {
    for (const [y, row] of rows.entries()) {
        for (const match of row.matchAll(pattern)) yield { x: match.index, y, symbol: match[0] };
    }
}

export function stepsOf(move: string): Step[] {
    return move === "" ? [] : (move.split(",") as Step[]);
}

export function directionBetween(from: Point, to: Point): Direction {
    const [across, down] = [to.x - from.x, to.y - from.y];
    if (Math.abs(across) > Math.abs(down)) return across > 0 ? "R" : "L";
    return down > 0 ? "D" : "U";
}
