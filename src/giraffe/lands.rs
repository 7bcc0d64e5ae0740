//! The five lands of the journey, and the stars that each one gives.

use std::collections::VecDeque;

use super::{
    events::{ItemMeeting, Meeting, MeetingOutcome},
    items::Item,
};

/// The perfect kisses that earn the third star of a land without leaves.
const PERFECTS_FOR_A_STAR: usize = 3;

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
    /// The stars of a land that has been crossed, from a game's meetings.
    pub fn earned(land: Land, meetings: &VecDeque<Meeting>, items: &[ItemMeeting]) -> Self {
        let meetings = || meetings.iter().filter(|met| met.giraffe.land == Some(land));
        let was_touched = |item: Item| items.iter().any(|met| met.item == item && met.was_touched);
        let has_missed = meetings().any(|met| matches!(met.outcome, MeetingOutcome::Miss { .. }));
        let was_pecked = meetings().filter_map(|met| met.giraffe.ostrich).any(was_touched);
        let mut leaves = meetings().filter_map(|met| met.giraffe.leaf).peekable();
        let collected = if leaves.peek().is_some() {
            leaves.all(was_touched)
        } else {
            let perfects = meetings().filter_map(Meeting::kiss).filter(|kiss| kiss.is_perfect);
            perfects.count() >= PERFECTS_FOR_A_STAR
        };
        Self { got_through: true, flawless: !has_missed && !was_pecked, collected }
    }

    /// Whether each star was won.
    pub fn each(self) -> [bool; 3] {
        [self.got_through, self.flawless, self.collected]
    }

    /// How many were won.
    pub fn count(self) -> usize {
        self.each().into_iter().filter(|&is_won| is_won).count()
    }

    /// How many were won in several lands together.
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
