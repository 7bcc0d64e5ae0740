//! The twelve giraffes that have names.

use super::lands::Land;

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

/// What the album says of a named giraffe.
#[derive(Clone, Copy, Debug)]
pub struct Profile {
    pub name: &'static str,
    /// The only land in which it is met.
    pub home: Land,
    /// What it says when it is kissed.
    pub line: &'static str,
    /// What the album says until then.
    pub hint: &'static str,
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

const PROFILES: [Profile; 12] = [
    Profile {
        name: "Lord Upper",
        home: Land::Plain,
        line: "One felt that one could be taller.",
        hint: "Overdressed for dawn on the plain",
    },
    Profile {
        name: "The Colonel",
        home: Land::Plain,
        line: "It tickles. It is meant to.",
        hint: "Bristles on the plain at dawn",
    },
    Profile {
        name: "Professor Peer",
        home: Land::Grove,
        line: "I look down on everyone. It is purely anatomical.",
        hint: "Keeps one eye on the acacias",
    },
    Profile {
        name: "Slim",
        home: Land::Waterhole,
        line: "The weather up here? Cool.",
        hint: "Brings his own shade to the waterhole",
    },
    Profile {
        name: "Petal",
        home: Land::Grove,
        line: "Do you like it? It's my lunch.",
        hint: "In bloom in the grove",
    },
    Profile {
        name: "Dickie",
        home: Land::Hills,
        line: "Top of the neck or bottom? It took all day.",
        hint: "Dressed for a night in the hills",
    },
    Profile {
        name: "Long Joan Silver",
        home: Land::Storm,
        line: "My ship needs no crow's nest.",
        hint: "Sails into the storm",
    },
    Profile {
        name: "Bubbles",
        home: Land::Waterhole,
        line: "One day I'll find water deep enough.",
        hint: "Expects too much of the waterhole",
    },
    Profile {
        name: "Chef Acacia",
        home: Land::Grove,
        line: "Today we have leaf, on a bed of leaf.",
        hint: "Shops for dinner in the grove",
    },
    Profile {
        name: "Olaf the Long",
        home: Land::Storm,
        line: "Lightning has only struck me nine times.",
        hint: "Wears metal in a thunderstorm",
    },
    Profile {
        name: "Giraffini",
        home: Land::Hills,
        line: "I used to be a horse. The spell ran long.",
        hint: "Reads the stars from close up",
    },
    Profile {
        name: "Dozy",
        home: Land::Hills,
        line: "This yawn set off on Tuesday.",
        hint: "Up past bedtime in the hills",
    },
];
