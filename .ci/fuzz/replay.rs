//! Fuzzes the reading of a replay.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    neck_and_neck::games::giraffe::summary_of(text);
});
