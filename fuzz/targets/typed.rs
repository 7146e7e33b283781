#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| unlit_fuzz::typed(input));
