// A program's event loop. With one of its own, the worker can tell when the program has nothing left to wait for.

type Callback = (...values: unknown[]) => void;

const channel = new MessageChannel();

/** Resolves once every promise that can settle has. */
function turn(): Promise<unknown> {
    return new Promise((resolve) => {
        channel.port1.onmessage = resolve;
        channel.port2.postMessage(null);
    });
}

/** Timers fire in their order, but without the wait. */
export class Loop {
    #tasks: { id: number; at: number; run: () => void }[] = [];
    #now = 0;
    #ids = 0;

    later(run: () => void, delay = 0, id = ++this.#ids): number {
        const at = this.#now + (delay || 0);
        this.#tasks.splice(this.#tasks.findLastIndex((task) => task.at <= at) + 1, 0, { id, at, run });
        return id;
    }

    /** Node's functions for timers. */
    get timers(): Record<string, unknown> {
        const clear = (id: number) => void (this.#tasks = this.#tasks.filter((task) => task.id !== id));
        return {
            setImmediate: (run: Callback, ...values: unknown[]) => this.later(() => run(...values)),
            setTimeout: (run: Callback, delay = 1, ...values: unknown[]) => this.later(() => run(...values), delay),
            setInterval: (run: Callback, delay = 1) => {
                const tick = () => {
                    this.later(tick, delay, id);
                    run();
                };
                const id = this.later(tick, delay);
                return id;
            },
            clearImmediate: clear,
            clearTimeout: clear,
            clearInterval: clear,
        };
    }

    /** Runs tasks until there are none, or the program `isOver`. */
    async drain(isOver: () => boolean, fail: (error: unknown) => void): Promise<void> {
        for (let task; !isOver() && (task = this.#tasks.shift());) {
            this.#now = task.at;
            try {
                task.run();
            } catch (error) {
                fail(error);
            }
            await turn();
        }
        // The browser reports an unhandled rejection in a task of its own.
        await turn();
    }
}
