//! Finds the few good places in a block of 2^17, by a Walsh–Hadamard transform in bytes.
//!
//! The low 5 bits of a place pick a lane of a vector, the next 9 a row, and the top 3 a *sheet*.
//! Each sheet has an eighth of the terms, so its own transform nearly always fits in a byte. The
//! three levels that would join the sheets do not, but none of their results passes the sum of the
//! sheets' magnitudes. So they are done only for the rare rows where that sum is high.

use crate::algebra::words;

pub(super) const BLOCK_BITS: usize = 17;
const LANES: usize = 32;
const ROWS: usize = 512;
const SHEETS: usize = 8;
/// The first six levels join the rows of one *stripe*, and the next three the stripes of a sheet.
const STRIPE: usize = 64;

/// Roughly the cycles that the sieve takes for a place.
pub(super) const CYCLES_PER_PLACE: f64 = 0.35;

/// Above this variance a sheet's values are within 4.2 deviations of overflow, which is too often.
const MOST_VARIANCE: u64 = 900 * SHEETS as u64;

/// The *palette* is a run of vectors, each known by its offset in bytes. It has each row of a
/// Hadamard matrix followed by its negation, then zeros, and then room for sums.
const PALETTE_BYTES: usize = (1 << u16::BITS) + LANES;
const NEGATED: u16 = LANES as u16;
const ZEROS: u16 = 2 * NEGATED * LANES as u16;
const FIRST_SUM: u16 = ZEROS + LANES as u16;

/// A magnitude that an overflow may have cut short.
const SATURATED: u8 = i8::MAX as u8;

type Vector = [i8; LANES];

/// Row `64·i + j` is at `8·j + i`. The padding keeps sheets from sharing cache sets.
type Sheet = [Vector; ROWS + 14];
type Sheets = [Aligned<Sheet>; SHEETS];

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Aligned<T>(T);

/// How to make each block's rows from the terms.
pub(super) struct Sieve {
    /// For each sheet: pairs of offsets whose sums go on the palette, then an offset for each row.
    recipe: Vec<u16>,
    /// How many sums each sheet has.
    sums: [usize; SHEETS],
    /// What each bit of a block's number does to the recipe: it negates some terms.
    negations: Vec<Vec<u16>>,
}

/// What one thread needs to run a [`Sieve`].
pub(super) struct Workspace {
    block: u64,
    recipe: Vec<u16>,
    palette: Box<Aligned<[i8; PALETTE_BYTES]>>,
    sheets: Box<Sheets>,
}

/// Whether terms with this variance are likely to suit a sieve.
pub(super) fn suits(dimension: usize, variance: u64) -> bool {
    dimension >= BLOCK_BITS && variance <= MOST_VARIANCE
}

impl Sieve {
    /// `None` if the first six levels could overflow a byte.
    pub fn new(dimension: usize, terms: &[(u64, i32)]) -> Option<Self> {
        let row_of = |column: u64| column as usize / LANES % (SHEETS * ROWS);
        let mut totals = [0; SHEETS * ROWS / STRIPE];
        for &(column, bias) in terms {
            totals[row_of(column) / STRIPE] += u64::from(bias.unsigned_abs());
        }
        if totals.iter().any(|&total| total > i8::MAX as u64) {
            return None;
        }
        // Each step of the recipe is an offset, with the bits of a block's number that negate it.
        let mut rows = vec![(ZEROS, 0); SHEETS * ROWS];
        let mut summands: [Vec<(u16, u64)>; SHEETS] = Default::default();
        for &(column, bias) in terms {
            let offset = (column as u16 % LANES as u16 * 2 + u16::from(bias < 0)) * NEGATED;
            let row = &mut rows[row_of(column)];
            let sheet = &mut summands[row_of(column) / ROWS];
            let term = (offset, column >> BLOCK_BITS);
            for _ in 0..bias.abs() {
                if row.0 == ZEROS {
                    *row = term;
                } else {
                    let sum = FIRST_SUM + (sheet.len() / 2 * LANES) as u16;
                    sheet.extend([std::mem::replace(row, (sum, 0)), term]);
                }
            }
        }
        let sheets = summands.iter().zip(rows.chunks(ROWS));
        let steps: Vec<_> = sheets.flat_map(|(sums, rows)| sums.iter().chain(rows)).collect();
        let negation =
            |bit| steps.iter().map(|&&(_, outer)| (outer >> bit & 1) as u16 * NEGATED).collect();
        Some(Self {
            recipe: steps.iter().map(|step| step.0).collect(),
            sums: summands.each_ref().map(|summands| summands.len() / 2),
            negations: (0..dimension - BLOCK_BITS).map(negation).collect(),
        })
    }

    pub fn workspace(&self) -> Workspace {
        let mut palette = Box::new(Aligned([0; PALETTE_BYTES]));
        for (byte, sign) in palette.0[..ZEROS.into()].iter_mut().enumerate() {
            let (vector, lane) = (byte / LANES, byte % LANES);
            let negations = ((vector / 2) & lane).count_ones() as usize + vector % 2;
            *sign = if negations.is_multiple_of(2) { 1 } else { -1 };
        }
        Workspace {
            block: 0,
            recipe: self.recipe.clone(),
            palette,
            sheets: Box::new([Aligned([[0; LANES]; _]); SHEETS]),
        }
    }

    /// Reports each place in a block that has at least this agreement, and, with `None`, each
    /// whose agreement an overflow hid.
    #[inline(always)]
    pub fn sift(
        &self,
        space: &mut Workspace,
        block: u64,
        at_least: i64,
        mut report: impl FnMut(usize, Option<i64>),
    ) {
        for bit in words::ones(&[std::mem::replace(&mut space.block, block) ^ block]) {
            for (step, by) in space.recipe.iter_mut().zip(&self.negations[bit]) {
                *step ^= by;
            }
        }
        let (mut recipe, Aligned(stripes)) = (&space.recipe[..], &mut Aligned([[0; LANES]; ROWS]));
        for (&sums, sheet) in self.sums.iter().zip(&mut *space.sheets) {
            let (summands, rows);
            (summands, recipe) = recipe.split_at(2 * sums);
            (rows, recipe) = recipe.split_at(ROWS);
            mix(&mut space.palette.0, summands);
            transform_stripes(&space.palette.0, rows, stripes);
            join_stripes(stripes, &mut sheet.0);
        }
        let sheets = &*space.sheets;
        let mut suspects = [0; ROWS];
        for &row in suspect_rows(sheets, at_least, &mut suspects, &mut report) {
            join_sheets(sheets, usize::from(row) % ROWS, at_least, &mut report);
        }
    }
}

/// Three levels of butterflies. Each caller runs it in one loop over the lanes, with a local array
/// on one side, which is the form that the compiler reliably turns into vectors in registers.
#[inline(always)]
fn butterflies<T: Copy>(rows: [T; 8], pair: impl Fn(T, T) -> (T, T)) -> [T; 8] {
    let [a, b, c, d, e, f, g, h] = rows;
    let ((a, b), (c, d), (e, f), (g, h)) = (pair(a, b), pair(c, d), pair(e, f), pair(g, h));
    let ((a, c), (b, d), (e, g), (f, h)) = (pair(a, c), pair(b, d), pair(e, g), pair(f, h));
    let ((a, e), (b, f), (c, g), (d, h)) = (pair(a, e), pair(b, f), pair(c, g), pair(d, h));
    [a, b, c, d, e, f, g, h]
}

#[inline(always)]
fn wrapping(a: i8, b: i8) -> (i8, i8) {
    (a.wrapping_add(b), a.wrapping_sub(b))
}

#[inline(always)]
fn saturating(a: i8, b: i8) -> (i8, i8) {
    (a.saturating_add(b), a.saturating_sub(b))
}

/// Like `from_fn`, which the compiler does not always inline.
#[inline(always)]
fn eight<T>(item: impl Fn(usize) -> T) -> [T; 8] {
    [item(0), item(1), item(2), item(3), item(4), item(5), item(6), item(7)]
}

/// Transforms eight rows, and puts the results `stride` rows apart.
#[inline(always)]
fn transform_rows(
    inputs: [&Vector; 8],
    outputs: &mut [Vector],
    stride: usize,
    pair: impl Fn(i8, i8) -> (i8, i8),
) {
    let outputs = &mut outputs[..=7 * stride];
    for lane in 0..LANES {
        let results = butterflies(eight(|row| inputs[row][lane]), &pair);
        for row in 0..8 {
            outputs[row * stride][lane] = results[row];
        }
    }
}

#[inline(always)]
fn vector_at(palette: &[i8; PALETTE_BYTES], offset: u16) -> &Vector {
    palette[offset.into()..].first_chunk().expect("the palette has room for any offset")
}

/// Puts on the palette the rows that have several terms.
#[inline(always)]
fn mix(palette: &mut [i8; PALETTE_BYTES], summands: &[u16]) {
    let mut offset = FIRST_SUM;
    for &[left, right] in summands.as_chunks().0 {
        let mut sum = *vector_at(palette, left);
        let right = vector_at(palette, right);
        for lane in 0..LANES {
            sum[lane] = sum[lane].wrapping_add(right[lane]);
        }
        palette[offset.into()..][..LANES].copy_from_slice(&sum);
        offset = offset.wrapping_add(LANES as u16);
    }
}

/// The first six levels, in which nothing can overflow.
#[inline(always)]
fn transform_stripes(palette: &[i8; PALETTE_BYTES], rows: &[u16], stripes: &mut [Vector; ROWS]) {
    let Aligned(halfway) = &mut Aligned([[0; LANES]; STRIPE]);
    for (offsets, stripe) in rows.chunks_exact(STRIPE).zip(stripes.chunks_exact_mut(STRIPE)) {
        for (offsets, rows) in offsets.chunks_exact(8).zip(halfway.chunks_exact_mut(8)) {
            transform_rows(eight(|row| vector_at(palette, offsets[row])), rows, 1, wrapping);
        }
        for at in 0..8 {
            transform_rows(eight(|row| &halfway[at + 8 * row]), &mut stripe[at..], 8, wrapping);
        }
    }
}

/// The next three levels, which saturate. If one input of a butterfly is saturated then so is one
/// output, so an overflow among eight rows shows in at least one of their results.
#[inline(always)]
fn join_stripes(stripes: &[Vector; ROWS], sheet: &mut Sheet) {
    for at in 0..STRIPE {
        let inputs = eight(|stripe| &stripes[at + STRIPE * stripe]);
        transform_rows(inputs, &mut sheet[8 * at..], 1, saturating);
    }
}

/// The place of a lane in a row, which is counted as the sheets store it.
fn place(sheet: usize, stored_row: usize, lane: usize) -> usize {
    (sheet * ROWS + stored_row % 8 * STRIPE + stored_row / 8) * LANES + lane
}

/// The rows where the sheets' magnitudes may sum to `at_least`. Rows that may have overflowed are
/// reported on at once instead.
#[inline(always)]
fn suspect_rows<'a>(
    sheets: &Sheets,
    at_least: i64,
    suspects: &'a mut [u16; ROWS],
    report: &mut impl FnMut(usize, Option<i64>),
) -> &'a [u16] {
    let least_half = u8::try_from(at_least.max(0) / 2).unwrap_or(u8::MAX);
    let mut count = 0;
    for first in (0..ROWS / 8).map(|eighth| 8 * eighth) {
        let mut largest = [0; LANES];
        let mut half_sums = [[0; LANES]; 8];
        for (row, half_sums) in (first..first + 8).zip(&mut half_sums) {
            for lane in 0..LANES {
                let magnitudes = eight(|sheet| sheets[sheet].0[row][lane].unsigned_abs());
                largest[lane] = magnitudes.iter().fold(largest[lane], |most, &next| most.max(next));
                half_sums[lane] = half_sum(magnitudes);
            }
        }
        if any_reaches(&largest, SATURATED) {
            report_overflow(sheets, first, at_least, largest, report);
            continue;
        }
        for (row, half_sums) in (first..first + 8).zip(&half_sums) {
            // Which rows are suspect is hard to predict, so no branch depends on it.
            suspects[count % ROWS] = row as u16;
            count += usize::from(any_reaches(half_sums, least_half));
        }
    }
    &suspects[..count]
}

#[inline(always)]
fn any_reaches<T: Copy + Ord>(values: &[T; LANES], least: T) -> bool {
    values.iter().fold(false, |any, &value| any | (value >= least))
}

/// At least half the sum of magnitudes that are not saturated, or else 255.
#[inline(always)]
fn half_sum([a, b, c, d, e, f, g, h]: [u8; 8]) -> u8 {
    let mean = |left: u8, right: u8| ((u16::from(left) + u16::from(right) + 1) >> 1) as u8;
    let low = mean(a.wrapping_add(b), c.wrapping_add(d));
    low.saturating_add(mean(e.wrapping_add(f), g.wrapping_add(h)))
}

/// Reports on eight rows: the saturated lanes as unknown, and the others as usual.
#[cold]
fn report_overflow(
    sheets: &Sheets,
    first: usize,
    at_least: i64,
    largest: [u8; LANES],
    report: &mut impl FnMut(usize, Option<i64>),
) {
    for row in first..first + 8 {
        join_sheets(sheets, row, at_least, &mut |place, agreement| {
            if largest[place % LANES] < SATURATED {
                report(place, agreement);
            }
        });
        for lane in (0..LANES).filter(|&lane| largest[lane] >= SATURATED) {
            for sheet in 0..SHEETS {
                report(place(sheet, row, lane), None);
            }
        }
    }
}

/// The last three levels, for one row.
#[inline(always)]
fn join_sheets(
    sheets: &Sheets,
    row: usize,
    at_least: i64,
    report: &mut impl FnMut(usize, Option<i64>),
) {
    let at_least = at_least.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
    let agreements = |lane: usize| {
        let inputs = eight(|sheet| i16::from(sheets[sheet].0[row][lane]));
        butterflies(inputs, |a, b| (a.wrapping_add(b), a.wrapping_sub(b)))
    };
    let mut highest = [0; LANES];
    for (lane, highest) in highest.iter_mut().enumerate() {
        *highest = agreements(lane).iter().fold(i16::MIN, |most, &next| most.max(next));
    }
    if !any_reaches(&highest, at_least) {
        return;
    }
    for lane in (0..LANES).filter(|&lane| highest[lane] >= at_least) {
        for (sheet, agreement) in agreements(lane).into_iter().enumerate() {
            if agreement >= at_least {
                report(place(sheet, row, lane), Some(agreement.into()));
            }
        }
    }
}
