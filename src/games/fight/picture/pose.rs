//! The poses that a fighter's sheet can have.

/// A way to stand. A fighter that lacks one stays on guard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pose {
    Guard,
    /// About to strike.
    WindUp,
    /// About to smash.
    Raise,
    Taunt,
    Attack,
    Hurt,
    Parry,
    Eat,
    Cheer,
    /// At ease, with a curd.
    Feast,
    /// Running off with a curd.
    Carry,
    /// All but the head.
    Headless,
    /// The head alone.
    Head,
    /// As narrow as it can stand, for the road.
    March,
    /// In miniature, for a small road.
    Small,
    Fallen,
}

impl Pose {
    /// Its key in a `[poses]` section.
    pub(super) fn key(self) -> &'static str {
        match self {
            Self::Guard => "guard",
            Self::WindUp => "wind_up",
            Self::Raise => "raise",
            Self::Taunt => "taunt",
            Self::Attack => "attack",
            Self::Hurt => "hurt",
            Self::Parry => "parry",
            Self::Eat => "eat",
            Self::Cheer => "cheer",
            Self::Feast => "feast",
            Self::Carry => "carry",
            Self::Headless => "headless",
            Self::Head => "head",
            Self::March => "march",
            Self::Small => "small",
            Self::Fallen => "fallen",
        }
    }
}
