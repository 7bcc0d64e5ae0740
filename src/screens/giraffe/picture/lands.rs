//! What stands where in each land. Nothing bright is put behind the place where muzzles meet.

use crate::giraffe::lands::Land;

use Depth::{Far, Near, Sky};

/// How far away a prop is.
#[derive(Clone, Copy)]
pub enum Depth {
    /// Its top is this percentage of the way down the sky.
    Sky(i32),
    /// It stands this far above the ground, behind the near hills.
    Far(i32),
    /// It stands this far above the ground, in front of the parade.
    Near(i32),
}

/// A sprite, how far its middle is to the right of the player's muzzle, and its depth.
pub type Prop = (&'static str, i32, Depth);

/// What moves in the air.
#[derive(Clone, Copy, PartialEq)]
pub enum Weather {
    Calm,
    Rain,
    Fireflies,
}

/// The scenery of one land. Lengths are the smallest picture's pixels.
pub struct Landscape {
    pub palette: &'static str,
    /// How high the far hills are.
    pub hills: f32,
    pub weather: Weather,
    /// Its sprite on the map.
    pub landmark: &'static str,
    /// The props that are drawn in monochrome, as shaded shapes. More would run together.
    pub shaded: &'static [&'static str],
    /// From the farthest to the nearest.
    pub props: &'static [Prop],
}

impl Landscape {
    /// The width after which the props come round again.
    pub const WIDTH: i32 = 124;

    /// A land's scenery.
    pub fn of(land: Land) -> &'static Self {
        match land {
            Land::Plain => &PLAIN,
            Land::Grove => &GROVE,
            Land::Waterhole => &WATERHOLE,
            Land::Storm => &STORM,
            Land::Hills => &HILLS,
        }
    }
}

/// The classic game's, under the sky of any hour.
pub const SAVANNA: Landscape = Landscape {
    palette: "noon",
    hills: 5.0,
    weather: Weather::Calm,
    landmark: "plain on the map",
    shaded: &["cloud", "small cloud", "acacia"],
    props: &[
        ("sun", 43, Sky(4)),
        ("cloud", 22, Sky(12)),
        ("small cloud", 48, Sky(42)),
        ("small cloud", -18, Sky(22)),
        ("cloud", -50, Sky(8)),
        ("far acacia", 48, Near(9)),
        ("far acacia", 13, Near(9)),
        ("far acacia", -24, Near(9)),
        ("acacia", 33, Near(6)),
        ("acacia", -44, Near(6)),
    ],
};

const PLAIN: Landscape = Landscape {
    palette: "dawn",
    hills: 1.5,
    weather: Weather::Calm,
    landmark: "plain on the map",
    shaded: &["mountain", "streak of cloud"],
    props: &[
        ("streak of cloud", 33, Sky(22)),
        ("streak of cloud", -19, Sky(34)),
        ("streak of cloud", -52, Sky(14)),
        ("birds", 15, Sky(8)),
        ("sun", 43, Far(13)),
        ("mountain", 22, Far(10)),
        ("far acacia", -9, Near(9)),
        ("far acacia", -62, Near(9)),
        ("far acacia", 49, Near(8)),
        ("acacia", -33, Near(6)),
        ("termite mound", 12, Near(5)),
    ],
};

const GROVE: Landscape = Landscape {
    palette: "grove",
    hills: 3.0,
    weather: Weather::Calm,
    landmark: "grove on the map",
    shaded: &["great acacia", "bush"],
    props: &[
        ("tall far acacia", 12, Far(9)),
        ("tall far acacia", 50, Far(7)),
        ("tall far acacia", -12, Far(5)),
        ("tall far acacia", -50, Far(9)),
        ("middle acacia", 19, Near(8)),
        ("middle acacia", -40, Near(8)),
        ("great acacia", 36, Near(6)),
        ("great acacia", -22, Near(7)),
        ("great acacia", -66, Near(5)),
        ("bush", 45, Near(4)),
        ("bush", 7, Near(7)),
        ("bush", -46, Near(5)),
        ("flowers", 24, Near(2)),
        ("flowers", -2, Near(1)),
        ("flowers", -34, Near(2)),
    ],
};

const WATERHOLE: Landscape = Landscape {
    palette: "waterhole",
    hills: 3.0,
    weather: Weather::Calm,
    landmark: "waterhole on the map",
    shaded: &["tall cloud", "cloud", "elephant", "palm", "pond"],
    props: &[
        ("tall cloud", 28, Sky(8)),
        ("small cloud", 50, Sky(44)),
        ("cloud", -21, Sky(18)),
        ("tall cloud", -52, Sky(26)),
        ("rocks", -19, Near(9)),
        ("palm", 50, Near(9)),
        ("palm", -42, Near(8)),
        ("pond", 20, Near(2)),
        ("elephant", 36, Near(8)),
        ("hippo", 11, Near(4)),
        ("reeds", 50, Near(2)),
        ("reeds", -2, Near(2)),
    ],
};

const STORM: Landscape = Landscape {
    palette: "storm",
    hills: 5.0,
    weather: Weather::Rain,
    landmark: "storm on the map",
    shaded: &["storm cloud", "baobab"],
    props: &[
        ("storm cloud", 23, Sky(0)),
        ("storm cloud", -39, Sky(0)),
        ("far acacia", 20, Near(9)),
        ("bent tree", -20, Near(8)),
        ("bent tree", -52, Near(7)),
        ("baobab", 38, Near(7)),
        ("puddle", 14, Near(4)),
        ("puddle", 44, Near(2)),
        ("puddle", -36, Near(3)),
    ],
};

const HILLS: Landscape = Landscape {
    palette: "night",
    hills: 8.0,
    weather: Weather::Fireflies,
    landmark: "hills on the map",
    shaded: &["palace"],
    props: &[
        ("moon", 24, Sky(9)),
        ("palace", 41, Far(12)),
        ("far acacia", 16, Near(9)),
        ("acacia", -24, Near(7)),
        ("baobab", -54, Near(7)),
        ("flowers", 30, Near(2)),
    ],
};
