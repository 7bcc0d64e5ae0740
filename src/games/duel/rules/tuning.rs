//! The quest's numbers and words, read from `assets/duel/foes.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Foe, Spoil, foes::Voice};

static SHIPPED: LazyLock<Tuning> = LazyLock::new(|| {
    #[expect(clippy::expect_used, reason = "a test loads this asset, so it cannot fail")]
    toml_edit::de::from_str(include_str!("../../../../assets/duel/foes.toml"))
        .expect("assets/duel/foes.toml")
});

/// What every road is dealt from.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    /// The health that comes back with a spoil.
    pub rest: u16,
    pub spoils: Vec<Spoil>,
    pub foes: Vec<Foe>,
    /// The voice of a foe that a player made.
    pub anyone: Voice,
}

impl Tuning {
    /// The tuning that the game is played with.
    pub fn shipped() -> &'static Self {
        &SHIPPED
    }
}
