// The colours of the style sheet, for the canvas.

const NAMES = ["floor", "floor-alt", "wall", "wall-side", "wall-light", "hole", "gold", "ink", "bad", "focus"] as const;
const HUES = 10;
/** Degrees. Consecutive hues this far apart never come close to repeating. */
const GOLDEN_ANGLE = 137.5;

export type Palette = Record<(typeof NAMES)[number] | "font", string> & { hues: string[] };

export function readPalette(): Palette {
    const style = getComputedStyle(document.documentElement);
    const token = (name: string) => style.getPropertyValue(`--${name}`).trim();
    const named = Object.fromEntries([...NAMES, "font"].map((name) => [name, token(name)]));
    return { ...named, hues: Array.from({ length: HUES }, (_, hue) => token(`hue-${hue}`)) } as Palette;
}

/** Which `--hue-N` a piece has. Red comes first and blue second, for marbles and for carts. */
export function hueOf(letter: string): number {
    return letter === "R" ? 0 : letter === "B" ? 1 : (letter.charCodeAt(0) - "a".charCodeAt(0)) % HUES;
}

/** An agent of a scenario has no letter, and gets a colour by its `index`. */
export function colourOf(palette: Palette, letter: string | null, index = 0): string {
    if (letter === null) return `oklch(0.66 0.17 ${(25 + index * GOLDEN_ANGLE) % 360})`;
    return palette.hues[hueOf(letter)] ?? palette.ink;
}
