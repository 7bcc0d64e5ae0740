//! A frame's colours as text, for snapshots that a person can review.

use std::collections::BTreeMap;

use ratatui::{buffer::Buffer, style::Color};

/// The letter of each sixth of the colour wheel. A light colour has its capital.
const HUES: [(char, [bool; 3]); 7] = [
    ('r', [true, false, false]),
    ('y', [true, true, false]),
    ('g', [false, true, false]),
    ('c', [false, true, true]),
    ('b', [false, false, true]),
    ('m', [true, false, true]),
    ('w', [true, true, true]),
];

/// The frame with a letter for the hue of each cell's upper and lower half, and then a key: the
/// exact colours that each letter stands for, and how many halves have them.
pub fn colour_map(frame: &Buffer) -> String {
    let mut lines = Vec::new();
    let mut key: BTreeMap<char, BTreeMap<String, u32>> = BTreeMap::new();
    for row in frame.content.chunks(frame.area.width.into()) {
        let upper: Vec<Color> = row.iter().map(|cell| cell.bg).collect();
        let lower = row.iter().map(|cell| if cell.symbol() == " " { cell.bg } else { cell.fg });
        for colours in [upper, lower.collect()] {
            for &colour in &colours {
                *key.entry(letter(colour)).or_default().entry(colour.to_string()).or_default() += 1;
            }
            lines.push(colours.into_iter().map(letter).collect::<String>().trim_end().to_string());
        }
    }
    for (letter, colours) in key {
        let counts: Vec<_> =
            colours.iter().map(|(name, count)| format!("{name}×{count}")).collect();
        lines.extend(counts.chunks(8).map(|counts| format!("{letter}: {}", counts.join(" "))));
    }
    lines.join("\n")
}

fn letter(colour: Color) -> char {
    let channels = match colour {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Indexed(cube @ 16..) => [36, 6, 1].map(|step| (cube - 16) / step % 6 * 51),
        _ => return ' ',
    };
    let brightest = channels.into_iter().max().unwrap();
    let strong = channels.map(|channel| channel >= brightest - brightest / 5);
    let (letter, _) = HUES.into_iter().find(|(_, hue)| *hue == strong).unwrap();
    if brightest > 160 { letter.to_ascii_uppercase() } else { letter }
}
