//! Fuzzes the reading of a weapon.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| neck_and_neck::games::weapons::fuzz(text));
