import { counted, defineWords } from "../language";

export const words = defineWords(
    {
        eyebrow: "Multi-agent path finding",
        title: "Many agents",
        about: "All agents move at once and may wait, but no two share a cell or swap. Watch the demo, or open a MovingAI map and scenario.",
        open: { map: "Open a map", scenario: "Open a scenario" },
        missing: { map: "Now open the .map file.", scenario: "Now open the .scen file." },
        demo: "Use the demo",
        agents: (of: number) => `Agents (of ${of.toLocaleString("en")})`,
        timeLimit: "Time limit",
        seconds: (count: number) => `${count} s`,
        solve: "Solve and watch",
        solving: (agents: number) => `Planning for ${counted(agents, "agent")}…`,
    },
    {
        eyebrow: "다중 에이전트 경로 탐색(MAPF)",
        title: "다중 에이전트",
        about: "모든 에이전트가 동시에 움직입니다. 제자리에서 기다릴 수는 있지만, 같은 칸에 있거나 자리를 맞바꿀 수는 없습니다. 데모를 보거나 MovingAI 맵과 시나리오를 열어 보세요.",
        open: { map: "맵 열기", scenario: "시나리오 열기" },
        missing: { map: "이제 .map 파일을 열어 주세요.", scenario: "이제 .scen 파일을 열어 주세요." },
        demo: "데모 보기",
        agents: (of) => `에이전트 수(최대 ${of.toLocaleString("ko")})`,
        timeLimit: "제한 시간",
        seconds: (count) => `${count}초`,
        solve: "풀고 재생하기",
        solving: (agents) => `에이전트 ${agents}개의 경로를 찾는 중…`,
    },
);
