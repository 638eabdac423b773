import { defineWords } from "../language";

export const words = defineWords(
    {
        chapters: { marbles: "Two marbles", crowds: "Many marbles", carts: "Carts" },
        level: (number: number) => `Level ${number}`,
        won: (count: number, of: number) => `${count} of ${of} won`,
        perfect: "won in the fewest moves",
        wonIn: (moves: string) => `won in ${moves}`,
        newBoard: "New board",
        about: "Made to order, and proved solvable.",
        puzzle: "Puzzle",
        difficulty: "Difficulty",
        difficulties: ["Easy", "Medium", "Hard", "Fiendish"],
        generating: "Making a board…",
        noBoard: "no board was found in time. Try again",
        trouble: {
            newer: "Your saved progress comes from a newer version of this page. It is left as it is, so new wins are not saved.",
            damaged: "Your saved progress cannot be read. It is left as it is, so new wins are not saved.",
            unavailable: "This browser does not let the page save, so your wins last only until you leave.",
        },
        startAfresh: "Set it aside and start afresh",
    },
    {
        chapters: { marbles: "구슬 두 개", crowds: "구슬 여러 개", carts: "수레" },
        level: (number) => `레벨 ${number}`,
        won: (count, of) => `${of}개 중 ${count}개 완료`,
        perfect: "최소 횟수로 완료",
        wonIn: (moves) => `${moves} 만에 완료`,
        newBoard: "새 보드",
        about: "풀 수 있는 보드를 즉석에서 만듭니다.",
        puzzle: "퍼즐",
        difficulty: "난이도",
        difficulties: ["쉬움", "보통", "어려움", "극악"],
        generating: "보드를 만드는 중…",
        noBoard: "제한 시간 안에 보드를 찾지 못했습니다. 다시 시도해 주세요",
        trouble: {
            newer: "더 새로운 버전에서 저장한 진행 기록이 있습니다. 덮어쓰지 않도록 새 기록은 저장하지 않습니다.",
            damaged: "저장된 진행 기록을 읽을 수 없습니다. 덮어쓰지 않도록 새 기록은 저장하지 않습니다.",
            unavailable: "브라우저 저장소를 쓸 수 없어서, 페이지를 닫으면 진행 기록이 사라집니다.",
        },
        startAfresh: "기존 기록은 따로 보관하고 새로 시작",
    },
);
