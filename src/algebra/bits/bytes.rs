//! Between packed bits and a byte for each bit, eight at a time.

/// The lowest bit of each byte of a word.
const LOW_BITS: u64 = 0x0101_0101_0101_0101;

/// Where the first byte is that is no bit.
pub fn first_above_one(bytes: &[u8]) -> Option<usize> {
    // A pass with no early exit vectorizes, and is nearly always the only one.
    let has_any = bytes.iter().fold(0, |seen, byte| seen | byte) > 1;
    has_any.then(|| bytes.iter().position(|&byte| byte > 1))?
}

/// The word of up to 64 bytes that are each 0 or 1.
#[inline]
pub fn pack(bytes: &[u8]) -> u64 {
    // The product moves the low bit of byte `i` to bit `56 + i`, and no two terms meet.
    let gather = |eight| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let (eights, rest) = bytes.as_chunks::<8>();
    let top = rest.iter().rfold(0, |word, &bit| word << 1 | u64::from(bit));
    eights.iter().rfold(top, |word, &eight| word << 8 | gather(eight))
}

/// Fills `bytes` with the first bits of `words`.
pub fn unpack(words: &[u64], bytes: &mut [u8]) {
    let spread = |index: usize| {
        let bits = words[index / 8] >> (index % 8 * 8) & 0xff;
        // Byte `i` keeps bit `i` of its copy, and the sum carries that to its top.
        let kept = (bits * LOW_BITS) & 0x8040_2010_0804_0201;
        ((kept + 0x7f * LOW_BITS) >> 7 & LOW_BITS).to_le_bytes()
    };
    let (eights, rest) = bytes.as_chunks_mut::<8>();
    for (index, eight) in eights.iter_mut().enumerate() {
        *eight = spread(index);
    }
    if !rest.is_empty() {
        rest.copy_from_slice(&spread(eights.len())[..rest.len()]);
    }
}
