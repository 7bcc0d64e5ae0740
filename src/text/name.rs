//! Names that users give to fighters and weapons.

use std::{fmt, ops::Deref, str::FromStr};

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

const LONGEST: usize = 40;

/// A name that is safe to show: visible, short, and free of control characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Name(String);

impl Name {
    /// A name that the arcade itself gives, which needs no checking.
    pub fn own(name: &'static str) -> Self {
        Self(name.into())
    }
}

impl FromStr for Name {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let typed = typed.trim();
        if typed.chars().any(super::is_control) {
            return Err("a name can't hold control characters; type it as plain text".into());
        }
        let name: String = super::single_spaced(typed).nfc().collect();
        match name.chars().count() {
            _ if super::width(&name) == 0 => Err("the name is empty; type one".into()),
            ..=LONGEST => Ok(Self(name)),
            length => Err(format!("a name has at most {LONGEST} characters, not {length}")),
        }
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_name_are_equal() {
        assert_eq!(" Zoe\u{308}\u{a0} II ".parse::<Name>().unwrap().to_string(), "Zoë II");
    }

    #[test]
    fn unsafe_names_are_refused() {
        for bad in ["", " ", "\u{200b}", "a\x1b[31m", "a\u{9b}b", "a\u{202e}b", &"x".repeat(41)] {
            assert!(bad.parse::<Name>().is_err(), "{bad:?}");
        }
        assert!("竜".repeat(40).parse::<Name>().is_ok());
    }
}
