//! Remembers parsed moves. A large collection is mostly the same few thousand words.

use std::cell::RefCell;

use super::{Letters, WrittenMove};

const SLOT_BITS: u32 = 12;

/// A direct-mapped cache of [`WrittenMove::parse`].
struct Memo {
    letters: Letters,
    slots: Vec<Option<(u64, WrittenMove)>>,
}

thread_local! {
    static MEMO: RefCell<Memo> = RefCell::new(Memo::new(Letters::ENGLISH));
}

impl Memo {
    fn new(letters: Letters) -> Self {
        Self { letters, slots: vec![None; 1 << SLOT_BITS] }
    }
}

impl WrittenMove {
    /// Like [`Self::parse`] for the first `length` bytes of a text, and faster for a word met before.
    #[inline]
    pub fn recall(text: &str, length: usize, letters: &Letters) -> Option<Self> {
        let parse = || Self::parse(&text[..length], letters);
        let Some(key) = key(text.as_bytes(), length) else { return parse() };
        MEMO.with_borrow_mut(|memo| {
            if memo.letters != *letters {
                *memo = Memo::new(*letters);
            }
            // Fibonacci hashing.
            let index = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - SLOT_BITS);
            match &mut memo.slots[index as usize] {
                Some((known, written)) if *known == key => Some(written.clone()),
                slot => Some(slot.insert((key, parse()?)).1.clone()),
            }
        })
    }
}

/// A word of up to seven bytes and its length, in one number.
#[inline]
fn key(text: &[u8], length: usize) -> Option<u64> {
    let bytes = u64::from_le_bytes(*text.first_chunk()?);
    if length == 0 || length >= size_of::<u64>() {
        return None;
    }
    Some(bytes << (64 - 8 * length) | length as u64)
}
