// Keys, swipes and taps, as calls to a game.

import { useLayoutEffect } from "preact/hooks";
import { ARROW_KEYS, type Direction, type Point, directionBetween, pointOf, widthOf } from "../board/grid";
import { isTyping } from "../ui/typing";
import type { Game } from "./game";

/** By the key's place rather than its letter, so that they work with Hangul input on. */
const STEERING: Partial<Record<string, Direction>> = { KeyW: "U", KeyS: "D", KeyA: "L", KeyD: "R" };
/** In CSS pixels. */
const SHORTEST_SWIPE = 22;

function actionOf(game: Game, { code, key, ctrlKey, metaKey, altKey }: KeyboardEvent): (() => void) | undefined {
    if (altKey) return undefined;
    if (code === "KeyZ" || key === "Backspace") return () => game.undo();
    if (ctrlKey || metaKey) return undefined;
    if (code === "KeyR") return () => game.rewind(0);
    if (code === "KeyH") return () => game.adviser.hint();
    const direction = ARROW_KEYS[key] ?? STEERING[code];
    return direction && (() => game.choose(direction));
}

export function useKeys(game: Game): void {
    useLayoutEffect(() => {
        const listen = (event: KeyboardEvent) => {
            const action = isTyping(event) ? undefined : actionOf(game, event);
            if (!action) return;
            event.preventDefault();
            if (!event.repeat) action();
        };
        addEventListener("keydown", listen);
        return () => removeEventListener("keydown", listen);
    }, [game]);
}

/** A tap means the direction from the cart that has to choose, or else from the middle of the board. */
function tapped(game: Game, at: Point): Direction | undefined {
    const { frames, next } = game.film.value;
    const cell = frames.at(-1)?.[next ?? -1];
    if (cell === undefined) {
        return directionBetween(
            { x: 0.5, y: 0.5 },
            { x: at.x / widthOf(game.scene), y: at.y / game.scene.rows.length },
        );
    }
    const { x, y } = pointOf(game.scene, cell);
    const onTheCart = Math.floor(at.x) === x && Math.floor(at.y) === y;
    return onTheCart ? undefined : directionBetween({ x: x + 0.5, y: y + 0.5 }, at);
}

/** A swipe counts as soon as it is long enough, and once. */
export function gestures(game: Game): (phase: "down" | "move" | "up", at: Point, event: PointerEvent) => void {
    let start: Point | null = null;
    return (phase, at, { clientX: x, clientY: y }) => {
        if (phase === "down") start = { x, y };
        if (!start) return;
        const swiped = Math.hypot(x - start.x, y - start.y) >= SHORTEST_SWIPE;
        if (!swiped && phase !== "up") return;
        const direction = swiped ? directionBetween(start, { x, y }) : tapped(game, at);
        start = null;
        if (direction) game.choose(direction);
    };
}
