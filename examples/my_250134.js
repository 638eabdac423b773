// A solution to 250134 with a common mistake, for trying `tiltcart check`.
function solution(maze) {
    const width = maze[0].length;
    const cells = maze.flat();

    function steps(at, trail, goal) {
        if (cells[at] === goal) return [at];
        const next = [at - width, at + width];
        if (at % width > 0) next.push(at - 1);
        if (at % width < width - 1) next.push(at + 1);
        return next.filter((to) => cells[to] < 5 && !(trail & (1 << to)));
    }

    let best = Infinity;
    function search(red, blue, redTrail, blueTrail, turns) {
        if (turns >= best) return;
        if (cells[red] === 3 && cells[blue] === 4) {
            best = turns;
            return;
        }
        for (const r of steps(red, redTrail, 3)) {
            for (const b of steps(blue, blueTrail, 4)) {
                if (r === b || r === blue || b === red) continue;
                search(r, b, redTrail | (1 << r), blueTrail | (1 << b), turns + 1);
            }
        }
    }

    const [red, blue] = [cells.indexOf(1), cells.indexOf(2)];
    search(red, blue, 1 << red, 1 << blue, 0);
    return best === Infinity ? 0 : best;
}
