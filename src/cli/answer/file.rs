//! A sheet as an answer file.

use super::sheet::Sheet;
use crate::assist::ignore_comment;
use crate::check::{Options, check};
use crate::claim::{Asking, Key, Order};
use crate::grid::{Label, Naming};
use crate::read::Kind;
use crate::rule::Rule;

impl Sheet {
    /// A file that passes a strict check. Drawings go in it as comments.
    pub fn answer_file(&self, draw: bool) -> String {
        let mut file = self.settings() + "\n";
        for row in &self.rows {
            if draw {
                let drawing = self.drawing(row);
                file.extend(
                    drawing.lines().map(|line| format!("# {line}").trim_end().to_owned() + "\n"),
                );
            }
            let side = row.question.side.map(|side| side.name().to_owned());
            let cells = row.question.cells().map(|it| it.value.to_string());
            let words: Vec<_> = side.into_iter().chain(cells).collect();
            let question =
                if words.is_empty() { self.asking().to_string() } else { words.join(" ") };
            file += &format!("{question}: {}\n", self.answer(row));
        }
        if !self.line.is_empty() {
            // The answer is right even if the problem has a second or a shorter solution.
            let options = Options { budget: self.options.budget, ..Options::default() };
            let findings = check(&file, Kind::Moves, &options).findings;
            let is_remark = |rule: &Rule| {
                matches!(rule, Rule::ShorterMate | Rule::SecondSolution | Rule::OpenSoundness)
            };
            let remarks: Vec<_> = findings.iter().map(|it| it.rule).filter(is_remark).collect();
            file.insert_str(file.len() - 1, &ignoring(&remarks));
        }
        file
    }

    fn settings(&self) -> String {
        let asking = self.asking();
        let oddity = (!self.oddities.is_empty()).then_some(Rule::UnusualPosition);
        let order = self.options.scope.order.get().filter(|it| **it == Order::Ascending);
        let is_implied = asking == Asking::default() || asking.ask.cell_count() == 0;
        let (naming, definitions) = (self.grid.naming(), &self.options.scope.definitions);
        let blocked: Vec<_> = self.blocked().iter().map(Label::to_string).collect();
        // The position goes before the piece, which it would clear.
        let defined = self.definitions().map(|definition| (Key::Define, Some(definition)));
        let board = [
            (Key::Board, Some(self.grid.shape().to_string())),
            (Key::Cells, (naming != Naming::Letters).then(|| naming.name().into())),
            (Key::Blocked, (!blocked.is_empty()).then(|| blocked.join(", "))),
        ];
        let values = [
            (Key::Position, self.position_text().map(|text| text + &ignoring(oddity.as_slice()))),
            (Key::Piece, self.piece().map(|piece| piece.name(definitions))),
            (Key::Ask, (!is_implied).then(|| asking.to_string())),
            (Key::Letters, self.options.scope.letters.get().map(ToString::to_string)),
            (Key::Order, order.map(|_| "ascending".into())),
        ];
        let line =
            |(key, value): (Key, Option<String>)| Some(format!("{}: {}\n", key.name(), value?));
        board.into_iter().chain(defined).chain(values).filter_map(line).collect()
    }
}

fn ignoring(rules: &[Rule]) -> String {
    if rules.is_empty() { String::new() } else { format!(" {}", ignore_comment(rules)) }
}
