//! Large allocations, which are refused where the system has no room for them.

use crate::base::{Error, Result};
use crate::run::Call;

/// An empty vector with room for `len` items.
pub(super) fn reserved<T>(len: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(len).map_err(|_| Error::limit("the matrix does not fit in memory"))?;
    Ok(items)
}

/// `len` copies of `value`. The first touch of a gigabyte takes a second, so it can be cancelled.
pub(super) fn filled<T: Copy>(len: usize, value: T, call: &Call) -> Result<Vec<T>> {
    const BYTES_PER_CHECK: usize = 1 << 22;
    let mut items = reserved(len)?;
    loop {
        items.resize(len.min(items.len() + BYTES_PER_CHECK / size_of::<T>()), value);
        if items.len() == len {
            return Ok(items);
        }
        call.check()?;
    }
}
