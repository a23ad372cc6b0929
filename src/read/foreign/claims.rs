//! Turns each example into a claim, or says why it stays unchecked.

use std::cell::OnceCell;

use super::directive::Directives;
use super::doubt::{Doubt, ensure};
use super::example::{Example, Shape, View};
use super::infer::{Evidence, scalar};
use super::name::Name;
use super::relevance::{Relevance, relevance};
use super::survey::Survey;
use super::tree::Tree;
use super::value::{Look, Written};
use crate::answer::Value;
use crate::claim::{Claim, Fixing, Key, Order, Scope, Setting, Verbatim};
use crate::grid::Shape as Board;
use crate::question::{Ask, Form, Subject};
use crate::read::answer::read_span;
use crate::read::{Item, Sink, setting};
use crate::rule::{Finding, Rule};
use crate::text::{Span, counted};

pub struct Claims<'a> {
    tree: &'a Tree<'a>,
    survey: &'a Survey<'a>,
    other_size: OnceCell<Option<Span>>,
    /// The text has a FEN that no example accounts for.
    loads_position: bool,
    /// As long as the text, and blank but for the answer that is being read.
    scratch: String,
    claim: Claim,
    /// The scope of that claim, while a path may still follow it.
    last_scope: Option<Scope>,
    has_claims: bool,
    /// What counts only in a text that holds claims.
    faint: Vec<(Span, Doubt)>,
}

impl<'a> Claims<'a> {
    pub fn new(tree: &'a Tree<'a>, survey: &'a Survey<'a>, loads_position: bool) -> Self {
        Self {
            tree,
            survey,
            other_size: OnceCell::new(),
            loads_position,
            scratch: String::new(),
            claim: Claim::default(),
            last_scope: None,
            has_claims: false,
            faint: Vec::new(),
        }
    }

    pub fn take(
        &mut self,
        example: &Example,
        directives: &mut Directives<'_>,
        sink: &mut Sink<'_>,
    ) {
        let text = self.tree.text;
        let written = example.source.map(|source| source.name.of(text));
        let own = written.and_then(|name| directives.for_function(name));
        let is_vouched = own.is_some() || example.shape == Shape::Template;
        let scope = own.unwrap_or_else(|| directives.scope.clone());
        let name = written.map(Name::read);
        let before = if self.is_way_shown(example) { self.last_scope.take() } else { None };
        let outcome = match (before, relevance(example, name, &scope)) {
            (Some(scope), _) => self.path(example, scope),
            (_, Relevance::None) if !is_vouched => return,
            (_, Relevance::Faint) if !is_vouched => {
                let evidence = Evidence { text, example, name, scope: &scope, is_vouched };
                let doubt = evidence.trust().and(example.answer()).err();
                return self.faint.push((example.span, doubt.unwrap_or(Doubt::NoInput)));
            }
            _ => self.claim(example, name, scope, is_vouched),
        };
        if !matches!(outcome, Err(Doubt::Unrelated)) {
            self.last_scope = None;
        }
        match outcome {
            Err(Doubt::Unrelated) => {}
            Err(doubt) => {
                directives.ignored_in(example.span);
                sink(Item::Unchecked(example.span, &doubt.reason(text)));
            }
            Ok(mut scope) => {
                self.has_claims = true;
                self.claim.ignored = directives.ignored_in(example.span);
                scope.position_ignores.extend(self.claim.ignored);
                match example.miscount {
                    Some((cases, answers)) => self.miscount(example.span, cases, answers, sink),
                    None => sink(Item::Claim(&self.claim, &scope)),
                }
                self.last_scope = Some(scope);
            }
        }
    }

    /// Counts what could not be read, if the text holds claims.
    pub fn finish(self, sink: &mut Sink<'_>) {
        if !self.survey.is_asked && !self.has_claims {
            return;
        }
        for (span, doubt) in self.faint {
            sink(Item::Unchecked(span, &doubt.reason(self.tree.text)));
        }
    }

    fn miscount(&self, span: Span, cases: usize, answers: usize, sink: &mut Sink<'_>) {
        let message = format!(
            "the input has {}, but the output has {}",
            counted(cases, "case"),
            counted(answers, "answer")
        );
        sink(Item::Unchecked(span, "it is not certain which answer belongs to which case"));
        let rule = if answers < cases { Rule::Unanswered } else { Rule::Syntax };
        if !self.claim.ignored.contains(rule) {
            sink(Item::Problem(Finding::new(rule, span, message)));
        }
    }

    /// Whether an example is a path from or to a cell of the distance just before it.
    fn is_way_shown(&self, example: &Example) -> bool {
        let question = &self.claim.question;
        let shares_end =
            example.arguments.labels().zip(question.cells()).any(|(own, asked)| own == asked.value);
        let between = example.span.start().saturating_sub(self.claim.answer.span.end());
        example.shape == Shape::Path && question.ask == Ask::Distance && shares_end && between < 400
    }

    fn path(&mut self, example: &Example, scope: Scope) -> Result<Scope, Doubt> {
        let answer = example.answer()?;
        (self.claim.question.ask, self.claim.question.span) = (Ask::Path, answer.span);
        self.read_answer(answer, &scope)?;
        self.claim.fixing = answer.fixing_within(Fixing::Unsafe);
        Ok(scope)
    }

    fn claim(
        &mut self,
        example: &Example,
        name: Option<Name>,
        mut scope: Scope,
        is_vouched: bool,
    ) -> Result<Scope, Doubt> {
        let text = self.tree.text;
        let valid = own_settings(text, example, &mut scope);
        let evidence = Evidence { text, example, name, scope: &scope, is_vouched };
        evidence.trust()?;
        let answer = example.answer()?;
        valid?;
        self.doubt_board(example, &scope)?;
        let (question, piece) = evidence.question(answer)?;
        let is_lone = question.ask.words().subject == Subject::Piece && scope.position.is_unset();
        let may_be_loaded = is_lone
            && self.loads_position
            && example.shape == Shape::Call
            && !scope.is_position_stated;
        ensure(!may_be_loaded, Doubt::Loaded)?;
        self.claim.question = question;
        self.read_answer(answer, &scope)?;
        self.take_view(example.view)?;

        // A record that names its piece and its question leaves nothing to infer.
        let names_question = !scope.ask.is_unset()
            || question.ask.needs_piece() && !scope.piece.is_unset()
            || example.arguments.ask.is_some() && example.shape == Shape::Record;
        let is_sure = names_question
            && (example.shape != Shape::Row || !scope.ask.is_unset() || example.source.is_none());
        self.claim.fixing = answer.fixing_within(match question.ask.form() {
            _ if !is_editable(text, example, answer) => Fixing::Never,
            form if is_sure && form != Form::Moves => Fixing::Safe,
            _ => Fixing::Unsafe,
        });
        self.claim.delimiter.clone_from(&answer.delimiter);
        scope.piece = piece.map_or(Setting::Unset, Setting::Set);
        if example.in_any_order || answer.is_collected || example.view != View::Whole {
            scope.order = Setting::Set(Order::Any);
        }
        Ok(scope)
    }

    fn doubt_board(&self, example: &Example, scope: &Scope) -> Result<(), Doubt> {
        if !scope.board.is_unset() || example.arguments.position.is_some() {
            return Ok(());
        }
        ensure(!self.survey.says_hex(), Doubt::Hexagonal)?;
        let size = self.other_size.get_or_init(|| self.survey.other_size(self.tree));
        size.map_or(Ok(()), |size| Err(Doubt::Size(size)))
    }

    fn read_answer(&mut self, written: &Written, scope: &Scope) -> Result<(), Doubt> {
        let (ask, answer) = (self.claim.question.ask, &mut self.claim.answer);
        answer.clear();
        answer.span = written.span;
        let single = match written.look {
            Look::Scalar(value) | Look::Implied(value) => scalar(value, ask),
            Look::Empty => Some(Value::Nothing),
            Look::Moves if written.plain.is_empty() => Some(Value::Moves),
            _ => None,
        };
        if let Some(value) = single {
            answer.value = value;
            return Ok(());
        }
        let (text, range) = (self.tree.text, written.span.range());
        if self.scratch.is_empty() {
            self.scratch = " ".repeat(text.len());
        }
        let plain = if written.plain.is_empty() { written.span.of(text) } else { &written.plain };
        self.scratch.replace_range(range.clone(), plain);
        let unread = read_span(&self.scratch, written.span, ask, scope, answer);
        self.scratch.replace_range(range, &" ".repeat(written.span.len()));
        for cell in &mut answer.cells {
            let split =
                written.splits.binary_search_by_key(&cell.span.start(), |split| split.start());
            cell.span = split.map_or(cell.span, |index| written.splits[index]);
        }
        if written.is_bracketed {
            answer.span = written.span;
        }
        ensure(unread.is_none() && answer.value != Value::Unanswered, Doubt::Unread)
    }

    /// A cell that is in a list is a part of it, and one that is not cannot be reached.
    fn take_view(&mut self, view: View) -> Result<(), Doubt> {
        let Claim { question, answer, .. } = &mut self.claim;
        match (view, &answer.cells[..]) {
            (View::Includes, _) => answer.partial = true,
            (View::Lacks, &[cell])
                if question.cells[0].is_some_and(|start| start.value != cell.name) =>
            {
                (question.ask, question.cells[1]) = (Ask::Reaches, Some(cell.span.with(cell.name)));
                answer.clear();
                answer.value = Value::Truth(false);
            }
            (View::Lacks, _) => return Err(Doubt::Partial),
            _ => {}
        }
        Ok(())
    }
}

/// Lays an example's own board, position and other settings over a scope.
fn own_settings(text: &str, example: &Example, scope: &mut Scope) -> Result<(), Doubt> {
    let arguments = &example.arguments;
    if let Some(fen) = arguments.position {
        let position = Verbatim::new(fen.of(text), Some(fen));
        setting::set_position(scope, Setting::Set(position));
    }
    if let Some(size) = arguments.size {
        let shape = Board::parse(&format!("{0}x{0}", size.value));
        (scope.board, scope.board_span) =
            (Setting::Set(shape.map_err(|_| Doubt::BadValue(size.span))?), None);
    }
    for &(key, value) in &arguments.settings {
        setting::set(scope, key, value.of(text)).map_err(|_| Doubt::BadValue(value))?;
        if key == Key::Board {
            scope.board_span = Some(value);
        }
    }
    Ok(())
}

/// Whether an edit could keep the syntax, as far as that depends on more than the answer itself.
fn is_editable(text: &str, example: &Example, answer: &Written) -> bool {
    let is_quote = |quote: char| {
        let cell = example.arguments.items.first().map_or(Span::default(), |cell| cell.span);
        text[..cell.start()].ends_with(quote) && text[cell.end()..].starts_with(quote)
    };
    match answer.look {
        // The start cell shows how to write the cells of a list that is still empty.
        Look::Empty => {
            example.arguments.is_bare
                || !example.arguments.has_letters()
                || ['"', '\''].into_iter().any(is_quote)
        }
        // A constant in code has nowhere to put a second cell.
        Look::Cells(1) if example.shape == Shape::Call && !answer.is_bracketed => {
            answer.plain.starts_with(['"', '\''])
        }
        _ => true,
    }
}
