// Boards and moves in words, for those who cannot see the picture.

import type { Frame, Layout } from "../engine/protocol";
import { type Point, find, pointOf, stepsOf, symbolAt, widthOf } from "./grid";
import { words } from "./words";

/** Nobody would listen to a longer list. */
const MOST_LISTED = 8;

export function describeCell({ x, y }: Point): string {
    return words().cell(y + 1, x + 1);
}

export function describeMove(move: string): string {
    return stepsOf(move)
        .map((step) => words().steps[step])
        .join(", ");
}

export function describePieces(layout: Layout, cells: Frame): string {
    const text = words();
    if (cells.length > MOST_LISTED) return text.pieces(cells.length);
    const sentences = Array.from(cells, (cell, index) => {
        const at = pointOf(layout, cell);
        const dropped = layout.kind === "tilt" && symbolAt(layout, at) === "O";
        return `${text.piece(layout.pieces[index]?.letter ?? String(index + 1))}: ${dropped ? text.dropped : describeCell(at)}.`;
    });
    return sentences.join(" ");
}

/** The size, and the places that the pieces must reach. */
export function describeGround(layout: Layout): string {
    const text = words();
    const sentences = [text.board(layout.kind, layout.rows.length, widthOf(layout))];
    for (const mark of find(layout, layout.kind === "tilt" ? /[OT]/g : /[A-Z]/g)) {
        if (sentences.length > MOST_LISTED) break;
        const cartsGoal = `${text.piece(mark.symbol.toLowerCase())}, ${text.goal}`;
        const name = layout.kind === "carts" ? cartsGoal : mark.symbol === "O" ? text.hole : text.target;
        sentences.push(`${name}: ${describeCell(mark)}.`);
    }
    return sentences.join(" ");
}
