// Draws what moves: marbles, carts, their trails, and the marks of the moment.

import type { Frame, Layout } from "../engine/protocol";
import { OFFSETS, type Point, type Step, pointOf, symbolAt } from "./grid";
import { FINE } from "./ground";
import { type Pose, posesAt } from "./motion";
import { colourOf } from "./palette";
import type { Pen } from "./pen";

export interface Marks {
    /** The cart whose step is to be chosen. */
    active?: number | null;
    /** By piece: the step that was chosen, and the one that a hint suggests. */
    chosen?: readonly (Step | undefined)[];
    suggested?: readonly (Step | undefined)[];
    cursor?: Point | null;
    fault?: Point | null;
}

/** The frames that an agent's tail spans. */
const TAIL = 3;
/** With more pieces than this each is a plain shape, to keep up with the screen. */
const MOST_ORNATE = 300;
const MOST_TRAILED = 1200;
const WHITE = "#fff";
const SHADOW = "rgb(0 0 0 / 0.22)";

export function drawPieces(pen: Pen, layout: Layout, frames: readonly Frame[], time: number, marks: Marks): void {
    const poses = posesAt(layout, frames, time);
    const hasRoom = ({ x, y }: Point, step: Step) =>
        symbolAt(layout, { x: Math.round(x) + OFFSETS[step].x, y: Math.round(y) + OFFSETS[step].y }) !== "#";
    const ornate = pen.scale >= 2 * FINE && poses.length <= MOST_ORNATE;
    const colour = (index: number) => colourOf(pen.palette, layout.pieces[index]?.letter ?? null, index);
    if (layout.kind === "carts" && poses.length <= MOST_TRAILED)
        poses.forEach((pose, index) => drawTrail(pen, layout, frames, time, index, pose));
    for (const [index, pose] of poses.entries()) {
        const letter = layout.pieces[index]?.letter ?? null;
        if (pose.size === 0) continue;
        if (letter === null || !ornate) pen.at(pose, () => drawPlainly(pen, colour(index), letter), pose.size);
        else
            pen.at(pose, () => (layout.kind === "tilt" ? drawMarble : drawCart)(pen, colour(index), letter), pose.size);
    }
    for (const [index, pose] of poses.entries()) {
        const [chosen, suggested] = [marks.chosen?.[index], marks.suggested?.[index]];
        if (index === marks.active) drawFrame(pen, pose, pen.palette.gold);
        if (chosen) drawArrow(pen, pose, chosen, colour(index));
        else if (suggested && pose.size > 0 && hasRoom(pose, suggested))
            drawArrow(pen, pose, suggested, pen.palette.gold);
    }
    if (marks.fault) drawFrame(pen, marks.fault, pen.palette.bad);
    if (marks.cursor) drawFrame(pen, marks.cursor, pen.palette.focus);
}

/** A lettered cart shows every cell that it may not visit again. An agent has a short tail. */
function drawTrail(pen: Pen, layout: Layout, frames: readonly Frame[], time: number, index: number, pose: Pose): void {
    const letter = layout.pieces[index]?.letter ?? null;
    // A tail draws in towards the end, so that the last frame is clean.
    const since = letter === null ? Math.max(0, time - Math.min(TAIL, frames.length - 1 - time)) : 0;
    const cells = frames.slice(Math.floor(since), Math.floor(time) + 1).map((frame) => frame[index] ?? 0);
    const points = [...cells.map((cell) => pointOf(layout, cell)), pose];
    const [last, next] = points;
    if (last && next && since > 0) {
        points[0] = { x: last.x + (next.x - last.x) * (since % 1), y: last.y + (next.y - last.y) * (since % 1) };
    }
    // Trails that share cells run side by side.
    const shift = 0.5 + (letter === null ? 0 : 0.2 * (index / Math.max(1, layout.pieces.length - 1) - 0.5));
    const centres = points.map(({ x, y }) => ({ x: x + shift, y: y + shift }));
    const colour = colourOf(pen.palette, letter, index);
    pen.context.globalAlpha = letter === null ? 0.3 : 0.5;
    pen.line(centres, colour, letter === null ? 0.36 * pen.enlargement : 0.07);
    pen.context.globalAlpha = 1;
    if (letter !== null && time > 0) for (const { x, y } of centres.slice(0, -1)) pen.disc(x, y, 0.075, colour);
}

/** Too small for a letter, so blue is a square where the others are round. */
function drawPlainly(pen: Pen, colour: string, letter: string | null): void {
    if (letter === "B" || letter === "b") pen.box(0, 0, [0.76, 0.76, 0], colour);
    else pen.disc(0, 0, 0.4, colour);
}

function drawMarble(pen: Pen, colour: string, letter: string): void {
    const radius = 0.37;
    const gloss = pen.context.createRadialGradient(-0.13, -0.16, 0.02, -0.04, -0.05, 1.2 * radius);
    gloss.addColorStop(0, "rgb(255 255 255 / 0.5)");
    gloss.addColorStop(0.45, "rgb(255 255 255 / 0)");
    gloss.addColorStop(1, "rgb(0 0 0 / 0.3)");
    pen.disc(0.02, 0.09, radius, SHADOW);
    pen.context.translate(0, 0.02);
    pen.disc(0, 0, radius, colour);
    if (letter === "B") pen.disc(0, 0, 0.27, "rgb(255 255 255 / 0.75)", 0.035);
    pen.disc(0, 0, radius, gloss);
    pen.letter(letter, 0.36, WHITE);
}

function drawCart(pen: Pen, colour: string, letter: string): void {
    pen.context.translate(0, 0.03);
    pen.box(0, 0.33, [0.66, 0.11, 0.055], SHADOW);
    pen.box(0, -0.02, [0.64, 0.5, 0.1], colour);
    pen.box(0, -0.23, [0.72, 0.11, 0.055], colour);
    pen.box(0, -0.23, [0.72, 0.11, 0.055], "rgb(255 255 255 / 0.3)");
    for (const side of [-0.19, 0.19]) {
        pen.disc(side, 0.25, 0.1, pen.palette.ink);
        pen.disc(side, 0.25, 0.04, pen.palette.floor);
    }
    pen.letter(letter, 0.31, WHITE);
}

function drawArrow(pen: Pen, from: Point, step: Step, colour: string): void {
    if (step === "W") return;
    const { x, y } = OFFSETS[step];
    const draw = () => {
        pen.context.rotate(Math.atan2(y, x));
        const head = [
            { x: 0.5, y: -0.15 },
            { x: 0.66, y: 0 },
            { x: 0.5, y: 0.15 },
        ];
        pen.line(head, pen.palette.floor, 0.17);
        pen.line(head, colour, 0.1);
    };
    pen.at(from, draw);
}

function drawFrame(pen: Pen, at: Point, colour: string): void {
    pen.at(at, () => pen.box(0, 0, [0.93, 0.93, 0.18], colour, 0.06));
}
