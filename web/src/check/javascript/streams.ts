// As much of Node's Buffer, events, standard input and readline as programs use to read a board.

import type { Loop } from "./loop";

type Listener = (...values: never[]) => void;

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

export class Bytes extends Uint8Array {
    static override from(data: string | Iterable<number> | ArrayLike<number>): Bytes {
        return new Bytes(typeof data === "string" ? encoder.encode(data) : Array.from(data));
    }

    static alloc(size: number): Bytes {
        return new Bytes(size);
    }

    static allocUnsafe(size: number): Bytes {
        return new Bytes(size);
    }

    static concat(parts: Uint8Array[]): Bytes {
        return Bytes.from(parts.flatMap((part) => [...part]));
    }

    override toString(_encoding?: string, start?: number, end?: number): string {
        return decoder.decode(this.subarray(start, end));
    }
}

export class Emitter {
    #listeners: { event: string; listener: Listener; once: boolean }[] = [];

    on(event: string, listener: Listener, once = false): this {
        this.#listeners.push({ event, listener, once });
        return this;
    }

    addListener(event: string, listener: Listener): this {
        return this.on(event, listener);
    }

    once(event: string, listener: Listener): this {
        return this.on(event, listener, true);
    }

    off(event: string, listener?: Listener): this {
        this.#listeners = this.#listeners.filter((it) => it.event !== event || (listener && it.listener !== listener));
        return this;
    }

    removeListener(event: string, listener: Listener): this {
        return this.off(event, listener);
    }

    removeAllListeners(event: string): this {
        return this.off(event);
    }

    emit(event: string, ...values: unknown[]): void {
        for (const { listener, once } of this.#listeners.filter((it) => it.event === event)) {
            if (once) this.off(event, listener);
            Reflect.apply(listener, this, values);
        }
    }

    /** The values of each `event` from now until `end`, for `for await`. */
    protected each(event: string, end: string): AsyncIterableIterator<unknown> {
        const waiting: unknown[] = [];
        let [ended, wake] = [false, (): unknown => undefined];
        this.on(event, (value: unknown) => (waiting.push(value), wake()));
        this.on(end, () => ((ended = true), wake()));
        return (async function* () {
            while (waiting.length > 0 || !ended) {
                if (waiting.length > 0) yield waiting.shift();
                else await new Promise<void>((resolve) => (wake = resolve));
            }
        })();
    }
}

/** As from a file, the board arrives after the code that asks for it, and its end later still. */
export class Input extends Emitter {
    readonly fd = 0;
    readonly #loop: Loop;
    readonly #take: () => Bytes;
    #asText = false;
    #flowing = false;

    constructor(loop: Loop, take: () => Bytes) {
        super();
        this.#loop = loop;
        this.#take = take;
    }

    override on(event: string, listener: Listener, once?: boolean): this {
        if (event === "data" || event === "readable") this.resume();
        return super.on(event, listener, once);
    }

    setEncoding(): this {
        this.#asText = true;
        return this;
    }

    read(): Bytes | string | null {
        const rest = this.#take();
        return rest.length === 0 ? null : this.#asText ? rest.toString() : rest;
    }

    resume(): this {
        if (this.#flowing) return this;
        this.#flowing = true;
        this.#loop.later(() => {
            this.emit("readable");
            const rest = this.read();
            if (rest) this.emit("data", rest);
            for (const event of ["end", "close"]) this.#loop.later(() => this.emit(event));
        });
        return this;
    }

    pause(): this {
        return this;
    }

    destroy(): this {
        return this;
    }

    [Symbol.asyncIterator](): AsyncIterableIterator<unknown> {
        return this.each("data", "end");
    }
}

interface Writer {
    write(text: string): unknown;
}

/** As in Node, the lines that have arrived are all handed out, even after `close`. */
export class Lines extends Emitter {
    readonly #output: Writer | undefined;
    #asking: ((line: string) => void) | undefined;
    #closed = false;

    constructor(options: Input | { input: Input; output?: Writer }, output?: Writer) {
        super();
        const input = options instanceof Input ? options : options.input;
        this.#output = options instanceof Input ? output : options.output;
        input.on("end", () => this.close());
        input.on("data", (chunk: Bytes | string) => {
            for (const line of chunk.toString().replace(/\n$/, "").split("\n")) {
                const asking = this.#asking;
                this.#asking = undefined;
                if (asking) asking(line);
                else this.emit("line", line);
            }
        });
    }

    /** Serves `readline/promises` too. */
    question(prompt: string, answer?: (line: string) => void): Promise<string> {
        this.#output?.write(prompt);
        return new Promise((resolve) => (this.#asking = answer ?? resolve));
    }

    close(): void {
        if (this.#closed) return;
        this.#closed = true;
        this.emit("close");
    }

    pause(): this {
        return this;
    }

    resume(): this {
        return this;
    }

    [Symbol.asyncIterator](): AsyncIterableIterator<unknown> {
        return this.each("line", "close");
    }
}
