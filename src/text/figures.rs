//! Numbers written for reading.

/// A count with its thousands set apart: 1,000.
pub fn grouped(count: u64) -> String {
    match count / 1000 {
        0 => count.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), count % 1000),
    }
}

/// A count with its noun: "1 trial", "1,000 trials".
pub fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{} {}", grouped(count), if count == 1 { one } else { many })
}

/// A chance as a percentage that never rounds the possible to 0% or the uncertain to 100%.
pub fn percent(chance: f64, places: u8) -> String {
    let step = 0.1_f64.powi(places.into());
    let places = usize::from(places);
    match chance * 100.0 {
        ..=0.0 => "0%".into(),
        _ if chance >= 1.0 => "100%".into(),
        share if share < step / 2.0 => format!("<{step:.places$}%"),
        share if share >= 100.0 - step / 2.0 => format!(">{:.places$}%", 100.0 - step),
        share => format!("{share:.places$}%"),
    }
}

/// `number` to at most `places` decimal places, without trailing zeros.
pub fn trimmed(number: f64, places: usize) -> String {
    let text = format!("{number:.places$}");
    if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.').into() } else { text }
}

/// Two numbers to as many places as it takes to tell them apart.
pub fn told_apart(first: f64, second: f64) -> (String, String) {
    let at = |places| (trimmed(first, places), trimmed(second, places));
    (2..10).map(at).find(|(first, second)| first != second).unwrap_or_else(|| at(2))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_grouped() {
        assert_eq!(grouped(999), "999");
        assert_eq!(grouped(10_000_020_003), "10,000,020,003");
    }

    #[test]
    fn only_certainty_reads_as_certain() {
        let shown = [0.0, 1e-9, 0.2778, 0.999_99, 1.0].map(|chance| percent(chance, 1));
        assert_eq!(shown, ["0%", "<0.1%", "27.8%", ">99.9%", "100%"]);
    }

    #[test]
    fn close_numbers_get_more_places() {
        assert_eq!(told_apart(7.0, 6.5), ("7".into(), "6.5".into()));
        assert_eq!(told_apart(7.001, 7.0), ("7.001".into(), "7".into()));
    }
}
