import type { Layout } from "../engine/protocol";
import { type Point, widthOf } from "./grid";
import type { Palette } from "./palette";

const LEAST_PIXELS = 4;
const LEAST_PIXELS_FOR_FEW = 16;
const FEW = 30;

/** A canvas whose unit is one cell. */
export class Pen {
    /** By how much pieces and marks are enlarged, so that they show among tiny cells. */
    readonly enlargement: number;
    readonly #last: Point;

    constructor(
        readonly context: CanvasRenderingContext2D,
        readonly palette: Palette,
        /** The pixels of one cell. */
        readonly scale: number,
        layout: Layout,
    ) {
        this.enlargement = Math.max(1, (layout.pieces.length > FEW ? LEAST_PIXELS : LEAST_PIXELS_FOR_FEW) / scale);
        this.#last = { x: widthOf(layout) - 1, y: layout.rows.length - 1 };
    }

    /** Runs `draw` with the origin in the middle of the cell at `point`, and `size` pieces as the unit. */
    at({ x, y }: Point, draw: () => void, size = 1): void {
        this.context.save();
        // What is enlarged at the edge moves in, to stay whole.
        const within = (at: number, last: number) => {
            const margin = Math.min(this.enlargement - 1, last) / 2;
            return Math.max(margin, Math.min(last - margin, at)) + 0.5;
        };
        this.context.translate(within(x, this.#last.x), within(y, this.#last.y));
        this.context.scale(size * this.enlargement, size * this.enlargement);
        draw();
        this.context.restore();
    }

    /** Without a `width` the shape is filled. */
    finish(style: string | CanvasGradient, width?: number): void {
        const { context } = this;
        if (width === undefined) {
            context.fillStyle = style;
            context.fill();
        } else {
            Object.assign(context, { strokeStyle: style, lineWidth: width, lineCap: "round", lineJoin: "round" });
            context.stroke();
        }
    }

    disc(x: number, y: number, radius: number, style: string | CanvasGradient, width?: number): void {
        this.context.beginPath();
        this.context.arc(x, y, radius, 0, 2 * Math.PI);
        this.finish(style, width);
    }

    /** A rounded rectangle around (`x`, `y`). */
    box(x: number, y: number, [wide, high, round]: [number, number, number], style: string, width?: number): void {
        this.context.beginPath();
        this.context.roundRect(x - wide / 2, y - high / 2, wide, high, round);
        this.finish(style, width);
    }

    line(points: readonly Point[], style: string, width?: number): void {
        this.context.beginPath();
        for (const { x, y } of points) this.context.lineTo(x, y);
        this.finish(style, width);
    }

    /** Browsers round a font of less than a pixel, so the letter is set large and scaled down. */
    letter(text: string, size: number, style: string): void {
        const { context } = this;
        context.save();
        context.scale(size / 40, size / 40);
        Object.assign(context, { font: `800 40px ${this.palette.font}`, textAlign: "center", fillStyle: style });
        const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = context.measureText(text);
        context.fillText(text, 0, (above - below) / 2);
        context.restore();
    }
}
