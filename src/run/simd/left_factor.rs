//! The left factor of several products of bit matrices, in the form that a back end likes best.

use super::{Backend, CacheLine};
#[cfg(target_arch = "x86_64")]
use super::{Level, x86_64::Avx2};

pub(crate) struct LeftFactor<'a>(Form<'a>);

enum Form<'a> {
    Rows(Backend, &'a [CacheLine]),
    /// Word 0 of each row, word 1 of each row, and so on.
    #[cfg(target_arch = "x86_64")]
    Gathered(Avx2, Box<[Vec<u64>; CacheLine::WORDS]>),
}

impl<'a> LeftFactor<'a> {
    /// For a factor that will be used so many times.
    #[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
    pub fn new(rows: &'a [CacheLine], uses: usize, backend: Backend) -> Self {
        // Fewer rows want smaller tables, and more would make the copy a burden on memory.
        #[cfg(target_arch = "x86_64")]
        if let (Level::Avx2(cpu), 192..=0x10_0000, 2..) = (backend.0, rows.len(), uses) {
            let gather = |word: usize| rows.iter().map(|row: &CacheLine| row.0[word]).collect();
            return Self(Form::Gathered(cpu, Box::new(std::array::from_fn(gather))));
        }
        Self(Form::Rows(backend, rows))
    }

    /// `sums += left · right`, with the rows of this factor from `top` on.
    pub fn add_product(
        &self,
        sums: &mut [CacheLine],
        top: usize,
        right: &[CacheLine],
        scratch: &mut Vec<CacheLine>,
    ) {
        let span = top..top + sums.len();
        match &self.0 {
            Form::Rows(backend, rows) => backend.add_product(sums, &rows[span], right, scratch),
            #[cfg(target_arch = "x86_64")]
            Form::Gathered(cpu, words) => {
                let left = words.each_ref().map(|words| &words[span.clone()]);
                cpu.add_gathered_product(sums, left, right, scratch);
            }
        }
    }
}
