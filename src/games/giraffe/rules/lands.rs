//! The five lands of the journey, and the stars that each one gives.

/// A land, in the order of the journey.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Land {
    Plain,
    Grove,
    Waterhole,
    Storm,
    Hills,
}

impl Land {
    pub const ALL: [Self; 5] =
        [Self::Plain, Self::Grove, Self::Waterhole, Self::Storm, Self::Hills];

    /// Its place in the journey, from 1.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    /// Its name, as a title.
    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "The plain at dawn",
            Self::Grove => "The acacia grove",
            Self::Waterhole => "The waterhole",
            Self::Storm => "The storm",
            Self::Hills => "The hills by starlight",
        }
    }

    /// Its name in one word.
    pub fn short_name(self) -> &'static str {
        match self {
            Self::Plain => "Plain",
            Self::Grove => "Grove",
            Self::Waterhole => "Waterhole",
            Self::Storm => "Storm",
            Self::Hills => "Hills",
        }
    }

    /// One line on what is new in it.
    pub fn advice(self) -> &'static str {
        match self {
            Self::Plain => "Be level with each giraffe, and kiss.",
            Self::Grove => "Touch a leaf, and your next kiss is worth triple.",
            Self::Waterhole => "Keep above or below the ostriches. They peck.",
            Self::Storm => "Trotters come fast, and some giraffes come in pairs.",
            Self::Hills => "Everyone is out tonight.",
        }
    }

    /// What earns each of its stars, in the order of [`Stars::each`].
    pub fn goals(self) -> [&'static str; 3] {
        match self {
            Self::Plain => ["Get through", "No miss", "Three perfect kisses"],
            _ => ["Get through", "No miss or peck", "Every leaf"],
        }
    }
}

/// The stars of one land.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stars {
    pub got_through: bool,
    /// No miss and no peck.
    pub flawless: bool,
    /// Every leaf or, in a land without leaves, three perfect kisses.
    pub collected: bool,
}

impl Stars {
    /// Whether each star was won, in the order of the fields.
    pub fn each(self) -> [bool; 3] {
        [self.got_through, self.flawless, self.collected]
    }

    pub fn count(self) -> usize {
        self.each().into_iter().filter(|&is_won| is_won).count()
    }

    /// How many were won in all of `lands`.
    pub fn total(lands: &[Self]) -> usize {
        lands.iter().map(|stars| stars.count()).sum()
    }

    /// The stars that either has.
    pub fn union(self, other: Self) -> Self {
        Self {
            got_through: self.got_through || other.got_through,
            flawless: self.flawless || other.flawless,
            collected: self.collected || other.collected,
        }
    }
}
