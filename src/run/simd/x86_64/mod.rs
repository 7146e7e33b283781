//! The x86-64 kernels.

mod four_russians;
mod gfni;
mod tiles;

use std::arch::x86_64::*;

use super::CacheLine;

/// Defines a token that exists only on a CPU with the features, and runs code compiled for them.
macro_rules! cpu_token {
    ($name:ident: $($feature:tt)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $name(());

        impl $name {
            pub fn detect() -> Option<Self> {
                ($(is_x86_feature_detected!($feature))&&*).then_some(Self(()))
            }

            #[inline(always)]
            pub fn run<R>(self, kernel: impl FnOnce() -> R) -> R {
                $(#[target_feature(enable = $feature)])*
                fn with_features<R>(kernel: impl FnOnce() -> R) -> R {
                    kernel()
                }
                // SAFETY: `self` exists, so `detect` found each of these features.
                unsafe { with_features(kernel) }
            }
        }
    };
}

cpu_token!(Avx2: "avx2" "bmi1" "bmi2" "lzcnt" "popcnt" "pclmulqdq");
cpu_token!(Avx512: "avx2" "bmi1" "bmi2" "lzcnt" "popcnt" "pclmulqdq"
    "avx512f" "avx512bw" "avx512vl" "avx512vpopcntdq" "gfni");

impl Avx2 {
    pub fn add_gathered_product(
        self,
        sums: &mut [CacheLine],
        left: [&[u64]; CacheLine::WORDS],
        right: &[CacheLine],
        scratch: &mut Vec<CacheLine>,
    ) {
        // SAFETY: `self` exists, so the CPU has AVX2, BMI1 and BMI2.
        unsafe { four_russians::add_product(sums, left, right, scratch) }
    }

    pub fn add_carryless_product(self, sum: &mut [u64], left: &[u64], right: &[u64]) {
        // SAFETY: `self` exists, so the CPU has AVX2 and PCLMULQDQ.
        unsafe { add_carryless_product(sum, left, right) }
    }
}

impl Avx512 {
    /// This token's features include all of that one's.
    pub fn avx2(self) -> Avx2 {
        Avx2(())
    }

    pub fn add_product(
        self,
        sums: &mut [CacheLine],
        left: &[CacheLine],
        right: &[CacheLine],
        packed: &mut Vec<CacheLine>,
    ) {
        // SAFETY: `self` exists, so the CPU has AVX-512 F and BW, and GFNI.
        unsafe { gfni::add_product(sums, left, right, packed) }
    }
}

#[target_feature(enable = "avx2,pclmulqdq")]
fn add_carryless_product(sum: &mut [u64], left: &[u64], right: &[u64]) {
    if left.is_empty() || right.is_empty() {
        return;
    }
    let mut carry = _mm_setzero_si128();
    for (place, word) in sum[..left.len() + right.len()].iter_mut().enumerate() {
        let from = (place + 1).saturating_sub(right.len());
        let to = left.len().min(place + 1);
        for (&a, &b) in left[from..to].iter().zip(right[..place + 1 - from].iter().rev()) {
            let [a, b] = [_mm_cvtsi64_si128(a as i64), _mm_cvtsi64_si128(b as i64)];
            carry = _mm_xor_si128(carry, _mm_clmulepi64_si128::<0>(a, b));
        }
        *word ^= _mm_cvtsi128_si64(carry) as u64;
        carry = _mm_srli_si128::<8>(carry);
    }
}
