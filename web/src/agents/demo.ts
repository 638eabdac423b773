// A map and a scenario in which scattered agents gather to spell the project's name.

import { type Point, find } from "../board/grid";

const LETTERING = [
    "#####.#####.#.....#####",
    "..#.....#...#.......#..",
    "..#.....#...#.......#..",
    "..#.....#...#.......#..",
    "..#.....#...#.......#..",
    "..#...#####.#####...#..",
    ".......................",
    ".......................",
    ".####..###..####..#####",
    "#.....#...#.#...#...#..",
    "#.....#...#.#...#...#..",
    "#.....#####.####....#..",
    "#.....#...#.#..#....#..",
    ".####.#...#.#...#...#..",
];
const MARGIN = 7;
const [WIDTH, HEIGHT] = [2 * 23 + 2 * MARGIN, 2 * LETTERING.length + 2 * MARGIN];

/** Pillars of 2 × 2 stand in a ring around the lettering. */
function isPillar({ x, y }: Point): boolean {
    const inRing = Math.min(x, y, WIDTH - 1 - x, HEIGHT - 1 - y) < MARGIN - 2;
    return inRing && [x, y].every((at) => at % 6 === 2 || at % 6 === 3);
}

/** The same order on every visit, from the minimal standard generator. */
function shuffled<T>(items: T[], seed: number): T[] {
    const keyed = items.map((item) => ({ item, key: (seed = (seed * 48271) % 2147483647) }));
    return keyed.sort((one, other) => one.key - other.key).map(({ item }) => item);
}

export function demo(): { map: string; scenario: string } {
    const rows = Array.from({ length: HEIGHT }, (_, y) =>
        Array.from({ length: WIDTH }, (_, x) => (isPillar({ x, y }) ? "@" : ".")).join(""),
    );
    const goals = [...find({ rows: LETTERING }, /#/g)].flatMap(({ x, y }) =>
        [0, 1, 2, 3].map((part) => ({ x: MARGIN + 2 * x + (part % 2), y: MARGIN + 2 * y + (part >> 1) })),
    );
    const starts = shuffled([...find({ rows }, /\./g)], 1);
    const agents = shuffled(goals, 2).map((goal, index) =>
        [0, "demo.map", WIDTH, HEIGHT, starts[index]?.x, starts[index]?.y, goal.x, goal.y, 0].join("\t"),
    );
    return {
        map: ["type octile", `height ${HEIGHT}`, `width ${WIDTH}`, "map", ...rows, ""].join("\n"),
        scenario: ["version 1", ...agents, ""].join("\n"),
    };
}
