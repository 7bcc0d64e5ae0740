//! What a foe's card on the road says: its temper, its blows, its trait and a tip.

use az::{Az, SaturatingAs};
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect,
    },
    text::{Line, Span, Text},
    widgets::Widget,
};

use crate::{
    games::{
        duel::rules::{Foe, Intent, Matchup, Trait, wording},
        fight::picture::{FighterSprites, Portrait, Portraits, Pose},
    },
    text,
    ui::{Theme, widgets},
};

/// The columns of a portrait, and of the words beside it.
const PORTRAIT_WIDTH: u16 = 34;
const WORDS_WIDTH: u16 = 44;
/// The columns of a line such as `Smash   30%   hits 2–28`, without its bar.
const INTENT_WIDTH: u16 = 25;

/// The inside of a foe's card. A large one has the foe's portrait too.
pub struct FoeCard<'a> {
    pub theme: Theme,
    pub foe: &'a Foe,
    pub sprites: &'a FighterSprites,
    /// The fight as it would go with the hero's present gear.
    pub matchup: Matchup,
}

impl Widget for FoeCard<'_> {
    fn render(self, mut area: Rect, buffer: &mut Buffer) {
        let Self { theme, foe, sprites, .. } = self;
        if area.width >= PORTRAIT_WIDTH + WORDS_WIDTH && area.height >= Portrait::HEIGHT {
            let [column, rest] =
                Layout::horizontal([Length(PORTRAIT_WIDTH), Fill(1)]).spacing(1).areas(area);
            let portraits = &[Portrait { sprites, side: 1, pose: Pose::Taunt, column }];
            Portraits { theme, backdrop: &foe.backdrop, figures: portraits }.render(column, buffer);
            area = rest;
        }
        let area = area.inner(Margin::new(1, 0));
        let rule = foe.foe_trait.map(Trait::description).unwrap_or_default();
        let mut paragraphs = vec![
            Intent::ALL.map(|intent| self.intent_line(intent, area.width)).to_vec(),
            widgets::wrapped(&rule, area.width, theme.series(1).bold()),
            widgets::wrapped(foe.tip.as_deref().unwrap_or_default(), area.width, theme.text()),
        ];
        if area.height >= 11 {
            let greeting = format!("“{}”", foe.voice.greeting);
            paragraphs.insert(0, widgets::wrapped(&greeting, area.width, theme.muted()));
        }
        let text = Text::from(paragraphs.join(&Line::default()));
        let place = area.centered_vertically(Length(text.height().saturating_as()));
        text.render(place, buffer);
    }
}

impl FoeCard<'_> {
    /// How often the foe has `intent`, as a figure and a bar, and how hard it then hits.
    fn intent_line(&self, intent: Intent, width: u16) -> Line<'static> {
        let theme = self.theme;
        let percent = self.foe.temper.percent(intent);
        let bar_width = usize::from(width.saturating_sub(INTENT_WIDTH));
        let filled = (bar_width * percent.az::<usize>()).div_ceil(100);
        let damage = format!("hits {}", wording::blow_range(self.matchup, intent));
        let (style, damage) = match intent {
            Intent::Strike => (theme.series(1), damage),
            Intent::Smash => (theme.warning(), damage),
            Intent::Taunt => (theme.series(3), "no blow".into()),
        };
        Line::from_iter([
            Span::styled(format!("{:<7}{percent:>3}% ", text::capitalised(intent.name())), style),
            Span::styled("■".repeat(filled), style),
            Span::styled("·".repeat(bar_width - filled), theme.border()),
            Span::styled(format!("  {damage}"), theme.text()),
        ])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::duel::rules::Hero,
        ui::{ColourDepth, ThemeName},
    };

    fn portrait(name: &str, backdrop: &str) -> Buffer {
        let theme = Theme::new(ThemeName::Dark, ColourDepth::TrueColour, false);
        let column = Rect::new(0, 0, PORTRAIT_WIDTH, 15);
        let sprites = &FighterSprites::named(name);
        let portraits = &[Portrait { sprites, side: 1, pose: Pose::Guard, column }];
        let mut buffer = Buffer::empty(column);
        Portraits { theme, backdrop, figures: portraits }.render(column, &mut buffer);
        buffer
    }

    /// A misspelt name would get a stranger's look, as the same name in capitals does.
    #[test]
    fn the_art_has_a_figure_for_each_hero_and_foe() {
        let foes = Foe::of_quest().iter().map(|foe| &*foe.fighter.name);
        for name in foes.chain(Hero::all().iter().map(Hero::name)) {
            assert!(portrait(name, "field") != portrait(&name.to_uppercase(), "field"), "{name}");
        }
    }

    #[test]
    fn the_art_has_a_backdrop_for_each_foe() {
        let mut seen = vec![portrait("Ada", "field")];
        for foe in Foe::of_quest() {
            let picture = portrait("Ada", &foe.backdrop);
            assert!(!seen.contains(&picture), "{}", foe.backdrop);
            seen.push(picture);
        }
    }
}
