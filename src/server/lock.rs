//! Locks that outlast a panic.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Takes a lock, also after a handler has panicked with it: the server goes on.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
