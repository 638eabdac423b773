// Where the pieces are between two frames of a film.

import type { Frame, Layout } from "../engine/protocol";
import { type Point, pointOf, symbolAt } from "./grid";

/** A marble shrinks to a `size` of 0 as it drops. */
export type Pose = Point & { size: number };

/** The share of a tilt after which the last marble has arrived. The rest is for its bounce or its drop. */
const ROLLING = 0.72;
const BOUNCE = 0.07;

const between = (from: Point, to: Point, share: number): Point => ({
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
});

/** `time` counts moves, so 1.5 is half-way through the second. */
export function posesAt(layout: Layout, frames: readonly Frame[], time: number): Pose[] {
    const frame = Math.min(Math.floor(time), frames.length - 1);
    const [before = [], after = before] = [frames[frame], frames[frame + 1]];
    const share = time - frame;
    const paths = Array.from(before, (cell, index) => {
        const [from, to] = [pointOf(layout, cell), pointOf(layout, after[index] ?? cell)];
        return { from, to, length: Math.abs(to.x - from.x) + Math.abs(to.y - from.y) };
    });
    if (layout.kind === "carts") {
        // A crowd flows best at an even speed.
        const eased = layout.pieces[0]?.letter ? share * share * (3 - 2 * share) : share;
        return paths.map(({ from, to }) => ({ ...between(from, to, eased), size: 1 }));
    }
    // All marbles gather speed alike, so none rolls through another.
    const longest = paths.reduce((most, { length }) => Math.max(most, length), 1);
    return paths.map(({ from, to, length }) => {
        const drops = symbolAt(layout, to) === "O";
        if (length === 0) return { ...from, size: drops ? 0 : 1 };
        const arrival = ROLLING * Math.sqrt(length / longest);
        if (share < arrival) return { ...between(from, to, (share / arrival) ** 2), size: 1 };
        const since = Math.min(1, (share - arrival) / (1 - ROLLING));
        if (drops) return { ...to, size: 1 - since };
        return { ...between(to, from, (BOUNCE * Math.sin(Math.PI * since)) / length), size: 1 };
    });
}
