//! The twelve giraffes that have names.
//!
//! Stored runs replay through their homes and quirks, so changing one needs a new `RULES_VERSION`.

use super::{lands::Land, path::Quirk};

/// A named giraffe, known by its look. The order is the album's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    TopHat,
    Moustache,
    Monocle,
    Sunglasses,
    Flower,
    BowTie,
    Eyepatch,
    Snorkel,
    ChefHat,
    VikingHelmet,
    WizardHat,
    Nightcap,
}

/// All about one named giraffe.
pub struct Profile {
    pub name: &'static str,
    /// The only land in which it is met.
    pub home: Land,
    /// What it says when it is kissed.
    pub line: &'static str,
    /// What the album says until then.
    pub hint: &'static str,
    /// How the album describes its `quirk`.
    pub quirk_text: &'static str,
    pub quirk: Quirk,
}

impl Look {
    pub const ALL: [Self; 12] = [
        Self::TopHat,
        Self::Moustache,
        Self::Monocle,
        Self::Sunglasses,
        Self::Flower,
        Self::BowTie,
        Self::Eyepatch,
        Self::Snorkel,
        Self::ChefHat,
        Self::VikingHelmet,
        Self::WizardHat,
        Self::Nightcap,
    ];

    pub fn profile(self) -> &'static Profile {
        &PROFILES[self as usize]
    }
}

#[rustfmt::skip]
const PROFILES: [Profile; 12] = [
    Profile {
        name: "Lord Upper",
        home: Land::Plain,
        line: "One felt that one could be taller.",
        hint: "Overdressed for dawn on the plain",
        quirk_text: "Tries his tiptoes once, and goes up on them again at the last.",
        quirk: &[(-490, -3), (-460, 0), (-360, 0), (-330, -3), (-80, -3), (-50, 0)],
    },
    Profile {
        name: "The Colonel",
        home: Land::Plain,
        line: "It tickles. It is meant to.",
        hint: "Bristles on the plain at dawn",
        quirk_text: "Marches up, down, up, down, and halts on the low step.",
        quirk: &[
            (-470, 4), (-460, 0), (-370, 0), (-360, 4), (-280, 4), (-270, 0), (-190, 0), (-180, 4),
            (-100, 4), (-90, 0),
        ],
    },
    Profile {
        name: "Professor Peer",
        home: Land::Grove,
        line: "I look down on everyone. It is purely anatomical.",
        hint: "Keeps one eye on the acacias",
        quirk_text: "Stoops for a look, draws herself up, and stoops again to be sure.",
        quirk: &[(-520, 4), (-450, 0), (-370, 0), (-320, 4), (-130, 4), (-50, 0)],
    },
    Profile {
        name: "Slim",
        home: Land::Waterhole,
        line: "The weather up here? Cool.",
        hint: "Brings his own shade to the waterhole",
        quirk_text: "Leans far back, and takes all the way to slide down again.",
        quirk: &[(-380, 0), (-330, 5), (-10, 0)],
    },
    Profile {
        name: "Petal",
        home: Land::Grove,
        line: "Do you like it? It's my lunch.",
        hint: "In bloom in the grove",
        quirk_text: "Sways in the breeze, less and less, about the height she began at.",
        quirk: &[(-380, 0), (-340, 4), (-270, -3), (-200, 2), (-130, -2), (-70, 1), (-30, 0)],
    },
    Profile {
        name: "Dickie",
        home: Land::Hills,
        line: "Top of the neck or bottom? It took all day.",
        hint: "Dressed for a night in the hills",
        quirk_text: "Tries the top, tries the bottom, and settles for the middle.",
        quirk: &[(-380, 0), (-350, 4), (-260, 4), (-210, -4), (-100, -4), (-70, 0)],
    },
    Profile {
        name: "Long Joan Silver",
        home: Land::Storm,
        line: "My ship needs no crow's nest.",
        hint: "Sails into the storm",
        quirk_text: "Rides one great wave, up and down, and ends where she began.",
        quirk: &[(-380, 0), (-300, 4), (-260, 4), (-140, -4), (-100, -4), (-20, 0)],
    },
    Profile {
        name: "Bubbles",
        home: Land::Waterhole,
        line: "One day I'll find water deep enough.",
        hint: "Expects too much of the waterhole",
        quirk_text: "Dives, holds his breath, and comes up just where he went down.",
        quirk: &[(-380, 0), (-310, -8), (-110, -8), (-40, 0)],
    },
    Profile {
        name: "Chef Acacia",
        home: Land::Grove,
        line: "Today we have leaf, on a bed of leaf.",
        hint: "Shops for dinner in the grove",
        quirk_text: "Reaches up for three leaves, and brings each one back down.",
        quirk: &[
            (-380, 0), (-345, 4), (-310, 0), (-260, 0), (-225, 4), (-190, 0), (-140, 0), (-105, 4),
            (-70, 0),
        ],
    },
    Profile {
        name: "Olaf the Long",
        home: Land::Storm,
        line: "Lightning has only struck me nine times.",
        hint: "Wears metal in a thunderstorm",
        quirk_text: "Is struck by lightning, twice, and each time sinks back as he was.",
        quirk: &[(-370, 0), (-364, 6), (-330, 6), (-240, 0), (-170, 0), (-164, 6), (-130, 6), (-40, 0)],
    },
    Profile {
        name: "Giraffini",
        home: Land::Hills,
        line: "I used to be a horse. The spell ran long.",
        hint: "Reads the stars from close up",
        quirk_text: "Now you see him high, now low, and now where he first was.",
        quirk: &[(-360, 0), (-356, 5), (-230, 5), (-222, -4), (-90, -4), (-86, 0)],
    },
    Profile {
        name: "Dozy",
        home: Land::Hills,
        line: "This yawn set off on Tuesday.",
        hint: "Up past bedtime in the hills",
        quirk_text: "Droops, wakes with a start, and droops just as far again.",
        quirk: &[(-600, 5), (-420, 0), (-330, 0), (-315, 5), (-260, 5), (-20, 0)],
    },
];
