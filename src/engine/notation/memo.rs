//! Remembers parsed moves. A large collection is mostly the same few thousand words.

use std::cell::Cell;

use super::WrittenMove;
use crate::engine::Letters;

const SLOT_BITS: u32 = 12;

/// A direct-mapped cache of [`WrittenMove::parse`], which each thread keeps from use to use.
#[derive(Default)]
pub struct Memo {
    letters: Letters,
    /// Each word's key and its meaning. The last slot is for words that have no key.
    slots: Vec<(u64, Option<WrittenMove>)>,
}

thread_local! {
    static KEPT: Cell<Memo> = Cell::default();
}

impl Memo {
    pub fn with<T>(letters: &Letters, work: impl FnOnce(&mut Self) -> T) -> T {
        let mut memo = KEPT.take();
        if memo.slots.is_empty() || memo.letters != *letters {
            memo.letters = *letters;
            memo.slots.clear();
            memo.slots.resize((1 << SLOT_BITS) + 1, (0, None));
        }
        let outcome = work(&mut memo);
        KEPT.set(memo);
        outcome
    }

    /// Parses the word at some bytes of a text.
    #[inline(always)]
    pub fn parse(&mut self, text: &str, word: std::ops::Range<usize>) -> Option<&WrittenMove> {
        let key = key(&text.as_bytes()[word.start..], word.len());
        // Fibonacci hashing.
        let hash = |key: u64| key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - SLOT_BITS);
        let slot = &mut self.slots[key.map_or(1 << SLOT_BITS, hash) as usize];
        if key != Some(slot.0) {
            *slot = (key.unwrap_or(0), WrittenMove::parse(&text[word], &self.letters));
        }
        slot.1.as_ref()
    }
}

/// A word of up to seven bytes and its length, in one number. Eight bytes are loaded at once.
#[inline]
fn key(text: &[u8], length: usize) -> Option<u64> {
    let bytes = u64::from_le_bytes(*text.first_chunk()?);
    if length == 0 || length >= size_of::<u64>() {
        return None;
    }
    Some(bytes << (64 - 8 * length) | length as u64)
}
