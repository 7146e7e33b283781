//! The kernel for 64-bit ARM. Every such CPU has NEON, for which the portable loops are already
//! compiled, so all that is left to ask for is the carry-less multiply, PMULL.

use std::arch::aarch64::vmull_p64;

/// Exists only on a CPU with PMULL.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neon(());

impl Neon {
    pub fn detect() -> Option<Self> {
        // Rust's feature `aes` stands for the AES instructions and PMULL together.
        std::arch::is_aarch64_feature_detected!("aes").then_some(Self(()))
    }

    pub fn add_carryless_product(self, sum: &mut [u64], left: &[u64], right: &[u64]) {
        // SAFETY: `self` exists, so the CPU has PMULL.
        unsafe { add_carryless_product(sum, left, right) }
    }
}

#[target_feature(enable = "neon,aes")]
fn add_carryless_product(sum: &mut [u64], left: &[u64], right: &[u64]) {
    if left.is_empty() || right.is_empty() {
        return;
    }
    let mut carry = 0u128;
    for (place, word) in sum[..left.len() + right.len()].iter_mut().enumerate() {
        let from = (place + 1).saturating_sub(right.len());
        let to = left.len().min(place + 1);
        for (&a, &b) in left[from..to].iter().zip(right[..place + 1 - from].iter().rev()) {
            carry ^= vmull_p64(a, b);
        }
        *word ^= carry as u64;
        carry >>= 64;
    }
}
