//! One roll, as people and programs write it.

use az::CheckedAs;

use super::quoted;
use crate::text;

/// Some bytes in plain lower-case characters, without the space round them.
pub fn folded(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).chars().map(text::fold).collect::<String>().trim().into()
}

/// Reads a whole number. Libraries that keep rolls as floats write 7 as `7.0` or `7.000e+00`, and
/// many spreadsheets as `7,00`.
pub fn roll(bytes: &[u8]) -> Result<i64, String> {
    let typed = str::from_utf8(bytes).map_err(|_| "it is not UTF-8 text; save it as UTF-8")?;
    typed.parse().or_else(|_| {
        let plain = folded(bytes);
        let shown = || quoted(typed.trim());
        let has_three_places = plain.split_once('.').is_some_and(|(_, places)| places.len() == 3);
        let has_decimal_comma = plain.ends_with(",0") || plain.ends_with(",00");
        let pointed = if has_decimal_comma { plain.replace(',', ".") } else { plain.clone() };
        match pointed.parse::<f64>().ok().filter(|number| number.fract() == 0.0) {
            Some(_) if has_three_places => {
                Err(format!("{} may be in thousands; write it without the point", shown()))
            }
            Some(number) => number.checked_as().ok_or_else(|| format!("{} is too large", shown())),
            None => text::whole_number(&plain, "a roll", i64::MIN..=i64::MAX)
                .map_err(|_| format!("{} is not a whole number", shown())),
        }
    })
}
