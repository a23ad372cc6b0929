//! `answer --input`: the answers to a judge's input.

use std::fmt::Write;
use std::io;
use std::path::Path;

use super::unsolved::explain;
use crate::check::{Options, Solver, search_now};
use crate::read::{Omitted, judge, read_question};
use crate::text::quote;
use crate::workspace::{Failure, Source};

/// One line for each case, or why some case has no answer. Half an output would pass for test data.
pub fn answers(path: &Path, options: &Options) -> Result<String, String> {
    let read =
        if path == Path::new("-") { Source::read_from(io::stdin(), 0) } else { Source::read(path) };
    let input = read.map_err(|error| Failure::cannot("read", path, &error).message)?.text;
    let (scope, mut searcher) = (&options.scope, search_now);
    let mut solver = Solver::new(options.budget, &mut searcher);
    let mut output = String::new();
    for case in judge::cases(&input, scope, None) {
        let mut solve = || {
            let question = read_question(&case.question, scope, Omitted::BySetting)?;
            let posed =
                solver.pose(&question, scope).map_err(|why| explain(why, solver.take_flaws()))?;
            posed.solve(&mut solver.effort).map_err(|why| explain(why, Vec::new()))
        };
        let place =
            || format!("{}:{}: cannot answer {}", path.display(), case.line, quote(&case.question));
        _ = writeln!(output, "{}", solve().map_err(|why| format!("{}: {why}", place()))?);
    }
    Ok(output)
}
