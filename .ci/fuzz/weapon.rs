//! Fuzzes the reading of a weapon.
#![no_main]

#[path = "../../tests/support/weapon_checks.rs"]
mod weapon_checks;

libfuzzer_sys::fuzz_target!(|text: &str| weapon_checks::check(text));
