import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { reducedMotion } from "../appearance";
import type { Film, Layout } from "../engine/protocol";
import { announce } from "../ui/announce";
import { Icon } from "../ui/Icon";
import type { Clock } from "./clock";
import { describeMove, describePieces } from "./describe";
import { MoveList } from "./MoveList";
import { words } from "./words";

const SPEEDS = [1, 2, 4, 0.5];
const MS_A_STEP = 380;
const SCRUB_KEYS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

/** The slider alone follows every frame of the animation. */
function Slider({ clock, last, step }: { clock: Clock; last: number; step: (by: number) => void }): JSX.Element {
    const time = clock.time.value;
    return (
        <input
            type="range"
            max={last}
            step="any"
            value={time}
            style={{ "--filled": `${(100 * time) / Math.max(1, last)}%` }}
            aria-label={words().timeline}
            aria-valuetext={words().step(Math.round(time), last)}
            onInput={(event) => clock.jump(event.currentTarget.valueAsNumber)}
            onPointerUp={() => clock.glide(Math.round(clock.time.value), MS_A_STEP)}
            onKeyUp={() => clock.glide(clock.target.value, MS_A_STEP)}
            onKeyDown={(event) => {
                const by = SCRUB_KEYS[event.key];
                if (by === undefined) return;
                event.preventDefault();
                step(by);
            }}
        />
    );
}

/** The controls that play, step and scrub through `film`. It starts by itself, unless motion is to be reduced. */
export function Transport({ layout, film, clock }: { layout: Layout; film: Film; clock: Clock }): JSX.Element {
    const text = words();
    const last = film.frames.length - 1;
    const speed = useSignal(1);
    const made = useComputed(() => Math.ceil(clock.time.value)).value;
    const play = () => {
        if (clock.time.peek() >= last) clock.jump(0);
        clock.play(last, (layout.pieces[0]?.letter ? 650 : 220) / speed.peek());
    };
    const step = (by: number) => {
        const from = clock.playing.value ? Math.round(clock.time.value) : clock.target.value;
        const to = Math.max(0, Math.min(last, from + by));
        clock.glide(to, MS_A_STEP);
        const move = describeMove(film.moves[to - 1] ?? "");
        announce(`${text.step(to, last)}${move && ": "}${move}. ${describePieces(layout, film.frames[to] ?? [])}`);
    };
    const changeSpeed = () => {
        speed.value = SPEEDS[SPEEDS.indexOf(speed.value) + 1] ?? 1;
        if (clock.playing.value) play();
    };
    useEffect(() => {
        clock.jump(0);
        if (!reducedMotion.peek()) play();
        return () => clock.jump(0);
    }, [film]);
    const playing = clock.playing.value;
    return (
        <div class="stack tight">
            <div class="transport">
                <button aria-label={text.back} onClick={() => step(-1)}>
                    <Icon name="back" />
                </button>
                <button
                    class="primary"
                    aria-label={playing ? text.pause : text.play}
                    onClick={playing ? () => clock.glide(made, MS_A_STEP) : play}
                >
                    <Icon name={playing ? "pause" : "start"} />
                </button>
                <button aria-label={text.forward} onClick={() => step(1)}>
                    <Icon name="forward" />
                </button>
                <Slider clock={clock} last={last} step={step} />
                <span class="count" data-testid="step">
                    {made} / {last}
                </span>
                <button class="quiet" aria-label={text.speed(speed.value)} onClick={changeSpeed}>
                    {speed.value}×
                </button>
            </div>
            <MoveList layout={layout} moves={film.moves} label={text.plan} made={made} />
        </div>
    );
}
