//! Large allocations, which are refused where the system has no room for them.

use std::collections::TryReserveError;

use crate::base::{Error, Result};
use crate::run::Call;

/// An empty vector with room for `len` items.
pub(super) fn reserved<T>(len: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(len).map_err(refusal)?;
    Ok(items)
}

/// For a step that makes many small allocations, any of which would abort the process if it failed.
/// Asking for them all at once finds a lack of memory while there is still room to say so.
pub(crate) fn check_room(bytes: usize) -> Result<()> {
    reserved::<u8>(bytes).map(|room| drop(std::hint::black_box(room)))
}

pub(crate) fn refusal(_: TryReserveError) -> Error {
    Error::limit("the work does not fit in memory")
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
