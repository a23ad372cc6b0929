//! What a text as a whole says: whether it is about chess, and whether it may mean another board.

use std::cell::OnceCell;

use memchr::memmem;

use super::name::{Name, words_of};
use super::tree::{NodeKind, Tree};
use crate::engine::{Board, CellName, Role};
use crate::text::{Span, is_among};

/// Beside the names of the pieces.
const CHESS_WORDS: [&str; 6] = ["horse", "piece", "perft", "chess", "glinski", "mccooey"];
const BOARD_WORDS: &[&str] = &["board", "grid", "доск", "棋盘", "tablero", "tabuleiro"];
const ENDLESS: &[&str] = &["infinite", "unlimited", "endless", "unbounded"];

pub struct Survey<'a> {
    text: &'a str,
    lower: String,
    /// The settings say that it holds claims.
    pub is_asked: bool,
    /// It names a piece or has a FEN, or the settings say that it holds claims.
    pub is_chess: bool,
    says_hex: OnceCell<bool>,
}

impl<'a> Survey<'a> {
    pub fn new(text: &'a str, is_asked: bool) -> Self {
        let lower = text.to_ascii_lowercase();
        let mut survey =
            Self { text, lower, is_asked, is_chess: is_asked, says_hex: OnceCell::new() };
        let mut words = Role::ALL.map(Role::name).into_iter().chain(CHESS_WORDS);
        survey.is_chess = is_asked || words.any(|word| survey.has_word(word));
        survey
    }

    /// Whether a word or its plural stands alone, or as a part of a name such as `knightMoves`.
    fn has_word(&self, wanted: &str) -> bool {
        let is_wanted = |word: &str| is_among(wanted, &[word, word.trim_end_matches(['s', 'S'])]);
        self.names_with(wanted).any(|name| words_of(name.of(self.text)).any(is_wanted))
    }

    /// The names and words that have some letters in them.
    fn names_with<'s>(&'s self, part: &'s str) -> impl Iterator<Item = Span> + 's {
        let bytes = self.text.as_bytes();
        let in_name = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'_';
        memmem::find_iter(self.lower.as_bytes(), part).map(move |at| {
            let end = at + part.len();
            Span::new(
                at - bytes[..at].iter().rev().take(40).take_while(in_name).count(),
                end + bytes[end..].iter().take(40).take_while(in_name).count(),
            )
        })
    }

    /// Whether some word is likelier a cell than a variable, as `a1` is in `"a1"` but not in `2 * a1`.
    pub fn may_name_a_cell(&self, tree: &Tree<'_>) -> bool {
        tree.cursors().filter(|at| at.is_cell()).any(|at| {
            if is_off_every_board(at.text()) {
                return false;
            }
            let before = self.text[..at.span().start()].trim_end_matches([' ', '\t']);
            let after = self.text[at.span().end()..].trim_start_matches([' ', '\t']);
            let is_operand = before.ends_with(['(', '[', ',', '.', '=', '+', '/', '&', '<'])
                || after.starts_with(['(', ')', '[', ']', ',', '.', '+', '/', ';'])
                || after.starts_with("= ");
            let is_arrowed = after.trim_start_matches([')', ']', ' ']).starts_with(['→', '➞']);
            at.is_quoted() || is_arrowed || before.ends_with([':', '：']) || !is_operand
        })
    }

    /// Neither `hexdigest` nor `hex(…)` speaks of hexagons.
    pub fn says_hex(&self) -> bool {
        *self.says_hex.get_or_init(|| {
            let is_hex = |name: Span| {
                let converts = self.text[name.end()..].starts_with('(')
                    && Name::read(name.of(self.text)).is_vague();
                words_of(name.of(self.text)).any(|word| word.eq_ignore_ascii_case("hex"))
                    && !converts
            };
            ["hexagon", "hexchess", "glinski", "gliński", "mccooey"]
                .iter()
                .any(|word| self.lower.contains(word))
                || self.names_with("hex").any(is_hex)
        })
    }

    fn is_near_board(&self, span: Span) -> bool {
        let near = span.start().saturating_sub(60)..self.text.len().min(span.end() + 40);
        BOARD_WORDS.iter().any(|word| {
            memmem::find(&self.lower.as_bytes()[near.clone()], word.as_bytes()).is_some()
        })
    }

    /// The first words that give the board a size other than 8×8.
    pub fn other_size(&self, tree: &Tree<'_>) -> Option<Span> {
        tree.cursors().filter(|at| matches!(at.kind(), NodeKind::Word | NodeKind::Number)).find_map(
            |at| {
                let is_near_board = || self.is_near_board(at.span());
                let times = at.next().past(&["\\", "-"]);
                let second = times.next().past(&["-"]);
                let (sides, last) = match at.text().split_once(['x', 'X', 'х']) {
                    Some(sides) => (Some(sides), at),
                    None if times.is(&["x", "×", "by", "times"]) => {
                        (Some((at.text(), second.text())), second)
                    }
                    None => (None, at.next().next()),
                };
                let side = |written: &str| written.parse::<u32>().ok();
                let is_size = match sides {
                    Some((files, ranks)) => match (side(files), side(ranks)) {
                        (Some(8), Some(8)) => false,
                        (Some(3..=12), Some(3..=12)) => true,
                        (Some(files @ 3..), Some(ranks)) => files == ranks && is_near_board(),
                        _ => {
                            [files, ranks].iter().all(|side| matches!(*side, "n" | "N" | "m" | "M"))
                                && is_near_board()
                        }
                    },
                    None if at.is(ENDLESS) => return is_near_board().then(|| at.span()),
                    None => {
                        let is_set = at.is(&["board_size", "boardSize", "size"])
                            && at.next().is_mark("=")
                            && (!at.is(&["size"]) || is_near_board());
                        let is_made = at.is(&["Board", "ChessBoard"]) && at.is_called();
                        (is_set || is_made)
                            && side(last.text()).is_some_and(|side| side != 8 && side > 2)
                    }
                };
                is_size.then(|| at.span().to(last.span()))
            },
        )
    }
}

/// A quick test that spares most unrelated texts a search for one: every FEN has seven slashes close together.
pub fn may_have_fen(text: &str) -> bool {
    let (mut last, mut run) = (0, 0);
    memchr::memchr_iter(b'/', text.as_bytes()).any(|at| {
        run = if (2..=12).contains(&(at - last)) { run + 1 } else { 1 };
        last = at;
        run >= 6
    })
}

/// The same for a word that could be a cell. It holds wherever [`Survey::may_name_a_cell`] does.
pub fn may_have_cell(text: &str) -> bool {
    let bytes = text.as_bytes();
    let in_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    // In a string, `\n` ends a line.
    let starts_word =
        |at: usize| !bytes[..at].last().is_some_and(in_word) || bytes[..at].ends_with(b"\\n");
    (1..bytes.len()).any(|rank| {
        if !bytes[rank].is_ascii_digit() || !bytes[rank - 1].is_ascii_alphabetic() {
            return false;
        }
        let file = rank - 1;
        let end =
            rank + bytes[rank..].iter().take(2).take_while(|byte| byte.is_ascii_digit()).count();
        let has_piece = file > 0 && b"KQRBNP".contains(&bytes[file - 1]) && starts_word(file - 1);
        !bytes.get(end).is_some_and(in_word)
            && (has_piece || starts_word(file) && !is_off_every_board(&text[file..end]))
    })
}

fn is_off_every_board(word: &str) -> bool {
    CellName::parse(word).is_some_and(|name| !Board::any_has(name))
}
