import type { Kind } from "../engine/protocol";
import { counted, defineWords } from "../language";

export const words = defineWords(
    {
        board: (kind: Kind, rows: number, cols: number) =>
            `${kind === "tilt" ? "Marble" : "Cart"} board, ${counted(rows, "row")} by ${counted(cols, "column")}.`,
        cell: (row: number, col: number) => `row ${row}, column ${col}`,
        piece: (letter: string) =>
            ({ R: "Red marble", B: "Blue marble", a: "Red cart", b: "Blue cart" })[letter] ?? `Cart ${letter}`,
        dropped: "dropped",
        goal: "goal",
        hole: "Hole",
        target: "Target",
        pieces: (count: number) => `${counted(count, "piece")}.`,
        steps: { U: "up", D: "down", L: "left", R: "right", W: "stay" },
        moves: (kind: Kind, count: number) => counted(count, kind === "tilt" ? "tilt" : "turn"),
        step: (number: number, of: number) => `Step ${number} of ${of}`,
        timeline: "Step of the plan",
        plan: "Plan",
        play: "Play the plan",
        pause: "Pause",
        back: "Step back",
        forward: "Step forward",
        speed: (times: number) => `Speed ${times}×`,
        animation: "Animated SVG",
        strip: "Strip of steps",
        drawing: "Drawing…",
    },
    {
        board: (kind, rows, cols) => `${rows}행 ${cols}열 크기의 ${kind === "tilt" ? "구슬" : "수레"} 보드.`,
        cell: (row, col) => `${row}행 ${col}열`,
        piece: (letter) =>
            ({ R: "빨간 구슬", B: "파란 구슬", a: "빨간 수레", b: "파란 수레" })[letter] ?? `${letter} 수레`,
        dropped: "구멍에 빠짐",
        goal: "도착 칸",
        hole: "구멍",
        target: "목표 칸",
        pieces: (count) => `말 ${count}개.`,
        steps: { U: "위", D: "아래", L: "왼쪽", R: "오른쪽", W: "제자리" },
        moves: (kind, count) => `${count}${kind === "tilt" ? "번" : "턴"}`,
        step: (number, of) => `${of}단계 중 ${number}단계`,
        timeline: "풀이 단계",
        plan: "풀이",
        play: "풀이 재생",
        pause: "일시 정지",
        back: "이전 단계",
        forward: "다음 단계",
        speed: (times) => `재생 속도 ${times}×`,
        animation: "움직이는 SVG",
        strip: "단계별 그림",
        drawing: "그리는 중…",
    },
);
