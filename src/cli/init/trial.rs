//! Checks a file under many settings, to find those under which nearly all its examples hold.

use std::cmp::Reverse;
use std::path::Path;

use super::clues::Clues;
use crate::check::{Options, Remedy, check_with};
use crate::claim::Key;
use crate::grid::Naming;
use crate::question::{Ask, Form, Subject};
use crate::read::{Kind, Lesson, set};
use crate::rule::Level;
use crate::workspace::{Found, Source};

/// Fewer examples than this never settle anything.
pub const MIN_EXAMPLES: usize = 3;
/// A few answers of yes or no hold by chance under some of the many settings that are tried.
const MIN_TRUTHS_UNNAMED: usize = 8;

/// A larger text is checked only as it stands.
const MAX_TRIED: usize = 1 << 20;

/// A longer text that never speaks of chess, such as a lock file, is not about it wherever it lies.
const MAX_SILENT: usize = 32 << 10;

/// The texts of one or more files that share their settings.
pub struct Sample {
    texts: Vec<(String, Kind, Options)>,
    clues: Clues,
    is_judged: bool,
}

/// Keys of the configuration, with their values.
pub type ConfigEntries = Vec<(&'static str, String)>;

/// Some settings, and what comes of them.
#[derive(Clone, Default)]
pub struct Trial {
    pub settings: ConfigEntries,
    pub right: usize,
    pub wrong: usize,
    pub unchecked: usize,
    /// Claims that take a search, which is left to `check`.
    pub searches: usize,
    /// Why the first unchecked claim is so.
    pub reason: Option<String>,
}

/// The settings that stay the same while pieces and questions are tried.
#[derive(Clone, Copy)]
struct Baseline<'a> {
    board: Option<&'a str>,
    cells: Option<&'a str>,
    call: Option<&'a str>,
}

pub enum Settlement {
    Settled(Trial),
    /// With the trial that came nearest.
    Unsettled(Trial),
    /// EPD, PGN or CSV, which needs no settings.
    Collection,
}

impl Sample {
    /// Collections have no text here. `None` if nothing can be read.
    pub fn read(root: &Path, files: &[Found]) -> Option<Self> {
        let mut texts = Vec::new();
        for Found { path, config, .. } in files {
            let mut config = config.clone();
            let kind = config.kind_of_file(path).ok()?;
            if !kind.is_collection() {
                config.load_input().ok()?;
                texts.push((Source::read(path).ok()?.text, kind, config.options));
            }
        }
        // The name of the repository is a clue too.
        let path = files[0].path.strip_prefix(root.parent().unwrap_or(root)).ok()?;
        let text = texts.first().map_or("", |(text, ..)| text);
        let is_judged = files[0].config.input.is_some();
        let path = if is_judged || text.len() <= MAX_SILENT { path } else { Path::new("") };
        let clues = Clues::of(&format!("{} {text}", path.display()));
        Some(Self { texts, clues, is_judged })
    }

    fn trial(&self, settings: &[(&'static str, Option<&str>)]) -> Trial {
        let settings = settings.iter().filter_map(|&(key, value)| Some((key, value?.to_owned())));
        let mut trial = Trial { settings: settings.collect(), ..Trial::default() };
        for (text, kind, options) in &self.texts {
            let mut options = options.clone();
            for (key, value) in &trial.settings {
                let stored = match Key::named(key) {
                    Some(key) => set(&mut options.scope, key, value).is_ok(),
                    None => Lesson::Call.teach(&mut options.scope, value).is_ok(),
                };
                if !stored {
                    return trial;
                }
            }
            let report = check_with(text, *kind, &options, &|_| None);
            let has_error = report.findings.iter().any(|finding| finding.level == Level::Error);
            trial.right += report.proved;
            trial.wrong += (report.checked - report.proved).max(has_error.into());
            for unchecked in report.unchecked {
                if unchecked.remedy == Some(Remedy::Wait) {
                    trial.searches += 1;
                } else {
                    trial.unchecked += 1;
                    trial.reason.get_or_insert(unchecked.reason);
                }
            }
        }
        trial
    }

    /// The trials of every piece and question. Fewer settings and named pieces come first.
    fn trials(&self, Baseline { board, cells, call }: Baseline) -> Vec<Trial> {
        let trial = |piece, ask| {
            let baseline = [("board", board), ("cells", cells), ("call", call)];
            self.trial(&[&baseline[..], &[("piece", piece), ("ask", ask)]].concat())
        };
        // Once a piece is set, whatever looks like an example is at least counted as unchecked.
        let probe = trial(Some("knight"), None);
        if probe.seen() == 0 || cells.is_some() && probe.seen() < MIN_EXAMPLES {
            return Vec::new();
        }
        let asks = questions_about(Subject::Piece);
        let mut trials = vec![trial(None, None)];
        trials.extend(
            asks.clone().chain(questions_about(Subject::Board)).map(|ask| trial(None, ask)),
        );
        for ask in [None].into_iter().chain(asks) {
            let pieces = self.clues.pieces.iter().copied().chain(self.clues.unnamed_pieces());
            // What gives no claim with one piece gives none with another.
            let with_pieces = pieces.map(|piece| trial(Some(piece), ask));
            trials.extend(with_pieces.take_while(|trial| trial.right + trial.wrong > 0));
        }
        trials.sort_by_key(|trial| !self.is_named(trial));
        trials
    }

    fn is_named(&self, trial: &Trial) -> bool {
        trial.get("piece").is_none_or(|piece| self.clues.pieces.contains(&piece))
    }

    /// Whether a trial is too good to be chance, given the others of its baseline.
    fn convinces(&self, trial: &Trial, others: &[Trial]) -> bool {
        // Where the reader chose the question, the trials that name one show which it was.
        let is_truth = others.iter().any(|other| {
            Ask::ALL
                .iter()
                .any(|ask| ask.form() == Form::Truth && other.get("ask") == Some(ask.name()))
                && other.get("piece") == trial.get("piece")
                && other.right >= trial.right
        });
        let is_named = self.is_named(trial) && self.clues.is_about_chess;
        let has_rival = others.iter().any(|other| {
            other.get("piece") != trial.get("piece")
                && other.get("piece").is_some()
                && other.right >= trial.right
        });
        let needs_piece = trial.get("piece").is_some();
        let (fewest, right_for_each_wrong) = match (is_truth, is_named) {
            (false, _) => (MIN_EXAMPLES, 3),
            (true, true) => (MIN_EXAMPLES, 5),
            (true, false) => (MIN_TRUTHS_UNNAMED, 9),
        };
        trial.right >= fewest
            && trial.right >= right_for_each_wrong * trial.wrong
            && (is_named || !needs_piece || !has_rival)
    }
}

impl Trial {
    fn get(&self, key: &str) -> Option<&str> {
        self.settings.iter().find(|setting| setting.0 == key).map(|setting| &*setting.1)
    }

    fn seen(&self) -> usize {
        self.right + self.wrong + self.unchecked + self.searches
    }

    /// A key that sorts the best trial first.
    fn rank(&self) -> (Reverse<usize>, usize) {
        (Reverse(self.right), self.wrong)
    }
}

/// The values of `ask` for the questions that cells alone put.
fn questions_about(subject: Subject) -> impl Iterator<Item = Option<&'static str>> + Clone {
    let is_plain = |ask: &Ask| ask.cell_count() > 0 && !ask.needs_number();
    let asks = Ask::ALL.into_iter().filter(move |ask| ask.words().subject == subject);
    asks.filter(is_plain).map(|ask| Some(ask.name()))
}

/// `None` for files with no sign of an example.
pub fn settle(sample: &Sample) -> Option<Settlement> {
    if sample.texts.is_empty() {
        return Some(Settlement::Collection);
    }
    let Sample { clues, is_judged, texts } = sample;
    let plain = sample.trial(&[]);
    let is_worth_trying = (plain.seen() > 0 || clues.is_about_chess || *is_judged)
        && texts.iter().all(|(text, ..)| text.len() <= MAX_TRIED);
    let boards = [None].into_iter().chain(clues.boards.iter().map(|board| Some(&**board)));
    let mut grids: Vec<_> = boards.clone().map(|board| (board, None)).collect();
    if plain.seen() > 0 && !grids.contains(&(Some("glinski"), None)) {
        grids.extend([(Some("glinski"), None), (Some("mccooey"), None)]);
    }
    if clues.is_about_chess || *is_judged {
        let numeric = Naming::ALL.into_iter().filter(|&naming| naming != Naming::Letters);
        grids.extend(
            boards.flat_map(|board| numeric.clone().map(move |it| (board, Some(it.name())))),
        );
    }

    let (mut best, mut nearest) = (None::<Trial>, plain.clone());
    let calls = [None].into_iter().chain(clues.functions.iter().map(|name| Some(&**name)));
    let baselines = grids
        .into_iter()
        .flat_map(|(board, cells)| calls.clone().map(move |call| Baseline { board, cells, call }));
    let mut has_doubts = false;
    for baseline in baselines.take_while(|_| is_worth_trying) {
        // Naming a function in `call` only helps where the reader has held an example back.
        if baseline.call.is_some() && !has_doubts {
            continue;
        }
        let trials = sample.trials(baseline);
        has_doubts = baseline.call.is_some() || trials.iter().any(|trial| trial.unchecked > 0);
        let convincing = trials.iter().filter(|trial| sample.convinces(trial, &trials));
        best = best.iter().chain(convincing).min_by_key(|trial| trial.rank()).cloned();
        if best.as_ref().is_some_and(|best| best.wrong + best.unchecked == 0) {
            break;
        }
        // Among all the numbers of a program, one or two fit by chance.
        let hints =
            trials.into_iter().filter(|trial| baseline.cells.is_none() && sample.is_named(trial));
        nearest = [nearest].into_iter().chain(hints).min_by_key(|it| Reverse(it.right))?;
    }
    // What needs no settings is no guess, however few its examples are.
    let stands = plain.right + plain.searches > 0 && plain.right + plain.searches >= plain.wrong;
    match best {
        Some(best) if best.right >= plain.right => Some(Settlement::Settled(best)),
        _ if stands => Some(Settlement::Settled(plain)),
        _ if nearest.seen() > 0 => Some(Settlement::Unsettled(nearest)),
        _ => None,
    }
}
