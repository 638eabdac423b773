import type { JSX } from "preact";
import type { Layout } from "../engine/protocol";
import { Icon } from "../ui/Icon";
import { describeMove } from "./describe";
import { stepsOf } from "./grid";
import { hueOf } from "./palette";

/** One move as arrows: a tilt, or a step for each cart in its colour. */
export function Move({ layout, move }: { layout: Layout; move: string }): JSX.Element {
    const colour = (index: number) => {
        const letter = layout.kind === "carts" && layout.pieces[index]?.letter;
        return letter ? { color: `var(--hue-${hueOf(letter)})` } : {};
    };
    return (
        <span class="move" role="img" aria-label={describeMove(move)}>
            {stepsOf(move).map((step, index) => (
                <span key={index} style={colour(index)}>
                    <Icon name={step} />
                </span>
            ))}
        </span>
    );
}

/** A longer plan would fill the page. */
const MOST_SHOWN = 120;

interface Props {
    layout: Layout;
    moves: readonly string[];
    label: string;
    /** How many of the moves have been made. */
    made?: number;
}

export function MoveList({ layout, moves, label, made }: Props): JSX.Element | null {
    if (!moves[0]) return null;
    return (
        <ol class="moves" aria-label={label}>
            {moves.slice(0, MOST_SHOWN).map((move, index) => (
                <li key={index} aria-current={index + 1 === made && "step"}>
                    <Move layout={layout} move={move} />
                </li>
            ))}
            {moves.length > MOST_SHOWN && <li>…</li>}
        </ol>
    );
}
