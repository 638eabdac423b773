// The requests and replies of crates/tiltcart-wasm, which documents each field. Cells are numbered in reading order.

import type { Said } from "../language";

export type Kind = "tilt" | "carts";
export type Source = { text: string } | { fleet: { map: string; scenario: string; agents: number } };
export type Result<T> = { Ok: T } | { Err: Refusal };

export interface Refusal {
    said: Said;
    place: [line: number, column: number] | null;
    file: "map" | "scenario" | null;
}

export interface Piece {
    letter: string | null;
    start: number;
    goal: number | null;
}

/** What it takes to draw a board, valid or not. */
export interface Layout {
    kind: Kind;
    rows: string[];
    pieces: Piece[];
}

export interface Scene extends Layout {
    text: string;
    link: string | null;
}

/** The cell of each piece. */
export type Frame = Uint32Array | number[];

export interface Film {
    frames: Frame[];
    moves: string[];
    won: boolean;
    foul: Said | null;
    next: number | null;
}

export interface Reading {
    entries: { board: Result<Scene>; notes: Said[] }[];
    more: boolean;
}

export interface Solution {
    status: "optimal" | "unsolvable" | "unknown";
    plan: string | null;
    said: Said;
    outputs: [problem: number, output: string][];
}

export type Hint =
    | { status: "won"; fewest: number | null }
    | { status: "open"; moves: string[] }
    | { status: "lost"; keep: number }
    | { status: "impossible"; said: Said }
    | { status: "unknown" };

export interface Wish {
    side: number;
    pieces: { marbles: { reds: number; blues: number } } | { carts: number };
    moves: number;
    seed: number;
}

/** Each request by name, as a function from its fields to its reply. */
export interface Calls {
    read(request: { text: string; kind: Kind | null }): Reading;
    open(request: { board: Source }): Scene;
    follow(request: { link: string }): Scene;
    replay(request: { board: Source; plan: string }): Film;
    solve(request: { board: Source }): Solution;
    hint(request: { board: Source; plan: string }): Hint;
    picture(request: { board: Source; plan: string; still: boolean; korean: boolean }): string;
    generate(request: Wish): Scene | null;
}

export interface Progress {
    lowerBound: number;
    positions: number;
}

export interface ToWorker {
    module: WebAssembly.Module;
    request: object;
    seconds: number;
}

export type FromWorker = { progress: Progress } | { result: Result<unknown>; bytes: number } | { crash: string };
