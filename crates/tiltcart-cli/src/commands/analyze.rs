//! `tiltcart analyze`

use std::path::PathBuf;

use clap::Args;
use tiltcart::{
    Board, Kind, Lang, Say, describe_analysis,
    design::{Design, analyze},
    format::{Event, Extent, Scanner, json},
};

use crate::{
    batch::{self, Answerer},
    console::Console,
    fleet::RulesName,
    input::{Input, PuzzleName},
    limits::{Limits, bytes},
    watch::Watch,
    words::Message,
};

/// The plans of `--all` may take about a quarter of the memory limit, at some 100 bytes a move.
const LIMIT_A_LISTED_MOVE: usize = 400;

#[derive(Args)]
pub(crate) struct Analyze {
    /// Files with any number of boards each; none, or -, is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// List every shortest plan
    #[arg(long)]
    all: bool,

    /// Print one JSON object a board
    #[arg(long)]
    json: bool,

    /// Read every board as this puzzle [default: detected]
    #[arg(long)]
    puzzle: Option<PuzzleName>,

    /// How carts move
    #[arg(long, default_value = "puzzle")]
    rules: RulesName,

    #[command(flatten)]
    limits: Limits,
}

impl Analyze {
    pub(crate) fn run(&self, console: &Console) {
        for input in Input::each(&self.files, console) {
            batch::run(input, self.puzzle.map(Kind::from), 1, &(self, console), console);
        }
    }

    fn analyze<P: Design>(&self, puzzle: &P, console: &Console) {
        let watch = Watch::start(self.limits.time_limit);
        let stop = |progress| watch.report(|| Message::Searching(progress).say(console.lang));
        let (budget, mut plans) = (self.limits.budget().stop_when(&stop), Vec::new());
        let most_moves = bytes(self.limits.memory_limit) / LIMIT_A_LISTED_MOVE;
        let analysis = analyze(puzzle, &budget, &mut |plan| {
            plans.extend(self.all.then(|| plan.to_vec()));
            self.all && plans.len() * plan.len() < most_moves && watch.alarm().is_none()
        });
        let text = if self.json {
            json::analysis(puzzle, &analysis, self.all.then_some(&plans))
        } else {
            let obstacle = analysis.outcome.obstacle(puzzle, &budget);
            let listed: String = plans.iter().map(|plan| format!("  {}\n", puzzle.write_plan(plan))).collect();
            describe_analysis(puzzle, &analysis, obstacle.as_ref(), console.lang) + &listed + "\n"
        };
        let alarm = watch.alarm();
        drop(watch);
        console.print(text);
        if self.all && analysis.shortest_plans.as_ref().is_some_and(|count| count.to_u64() != Some(plans.len() as u64))
        {
            console.unproved(&Message::OnlyListed(plans.len()));
        }
        self.limits.conclude(
            analysis.states.is_none() || analysis.idle_walls.is_none() || analysis.losing_first_moves.is_none(),
            alarm,
            console,
        );
    }
}

impl Answerer for (&Analyze, &Console) {
    fn draft(&self, _: &mut Scanner, _: &[u8], _: &mut Vec<u8>) -> Extent {
        Extent::default()
    }

    fn answer(&self, source: &str, events: Vec<Event>, _: &mut Vec<u8>) {
        let (options, console) = *self;
        for event in events {
            match event {
                Event::Note(note) => console.note(&format!("{source}: {}", note.say(console.lang))),
                Event::Invalid(error) => {
                    console.input_error(source, &error);
                    console.print(match options.json {
                        true => json::invalid(options.puzzle.map(Kind::from), error.place(), &error.say(Lang::English)),
                        false => Message::BadBoard(error.place().line).say(console.lang) + "\n\n",
                    });
                }
                Event::Board { board: Board::Tilt(board), .. } => options.analyze(&board, console),
                Event::Board { board: Board::Carts(mut board), .. } => {
                    board.set_rules(options.rules.into());
                    options.analyze(&board, console);
                }
            }
        }
    }
}
