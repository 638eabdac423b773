import { signal } from "@preact/signals";
import { reducedMotion } from "../appearance";

/** The time of a film, in moves, which glides to where it is sent. With reduced motion it shows only whole moves. */
export class Clock {
    readonly time = signal(0);
    /** The whole move that it is heading for. */
    readonly target = signal(0);
    readonly playing = signal(false);
    #exact = 0;
    #frame = 0;

    jump(time: number): void {
        cancelAnimationFrame(this.#frame);
        this.playing.value = false;
        this.time.value = this.#exact = time;
        this.target.value = Math.round(time);
    }

    /** Arrives after about `ms`, however far it is. */
    glide(target: number, ms: number): void {
        if (reducedMotion.peek()) return this.jump(target);
        const distance = Math.abs(target - this.#exact);
        this.#run(target, Math.max(1, distance) / ms);
        this.playing.value = false;
    }

    /** Runs at an even pace of `ms` for each move. */
    play(target: number, ms: number): void {
        this.#run(target, 1 / ms);
        this.playing.value = true;
    }

    #run(target: number, movesPerMs: number): void {
        cancelAnimationFrame(this.#frame);
        this.target.value = target;
        const [from, began] = [this.#exact, performance.now()];
        const tick = () => {
            const covered = (performance.now() - began) * movesPerMs;
            if (covered >= Math.abs(target - from)) return this.jump(target);
            this.#exact = from + Math.sign(target - from) * covered;
            this.time.value = reducedMotion.peek() ? Math.floor(this.#exact) : this.#exact;
            this.#frame = requestAnimationFrame(tick);
        };
        this.#frame = requestAnimationFrame(tick);
    }
}
