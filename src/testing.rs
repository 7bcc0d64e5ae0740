//! What the tests share.

use proptest::test_runner::{Config, RngSeed};

/// The configuration for a property test that tries the same `cases` inputs every time.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// The cells of a tab-separated table, without its heading.
pub fn rows(table: &str) -> Vec<Vec<&str>> {
    let rows: Vec<Vec<&str>> =
        table.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    assert!(!rows.is_empty());
    rows
}

/// Asserts that `found` is within one part in a billion of `right`, which has twelve digits.
pub fn assert_close(found: f64, right: &str, case: &str) {
    let right: f64 = right.parse().unwrap();
    let allowed = 1e-9 * right.abs().min(1.0) + 5e-12 * right.abs();
    assert!((found - right).abs() <= allowed, "{case}: {found} should be {right}");
}
