// The "Check my program" tab. The page loads this file on demand, and shows the component that it exports.

import { h, type JSX } from "preact";
import { PlanPlayer } from "../board/PlanPlayer";

export default function Check(): JSX.Element {
    return h(PlanPlayer, { board: "######\n#OR.B#\n##.#.#\n######", plan: "RDL" });
}
