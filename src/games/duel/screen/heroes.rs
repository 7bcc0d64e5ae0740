//! The screen on which the player chooses a hero.

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect,
    },
    text::{Line, Span, Text},
    widgets::Widget,
};

use super::{card::Card, rolls, scene::header};
use crate::{
    app::{Context, Screen},
    games::{
        duel::{
            rules::{Effect, Foe, Hero, wording},
            store::best_quest,
        },
        fight::picture::{Animation, FightPicture, FighterSprites, Portrait, Portraits, Pose},
    },
    text::figures::counted,
    ui::{
        Binding, Event, Theme,
        actions::{CONFIRM, LEFT, RIGHT, TOGGLE},
        bind, cycle, widgets,
    },
};

pub const KEYS: &[Binding] = &[
    bind(LEFT, "choose", "Choose the hero to the left"),
    bind(RIGHT, "choose", "Choose the hero to the right"),
    bind(CONFIRM, "set out", "Start a quest with this hero (also a second click)").or(&[TOGGLE]),
];

const CARD_ROWS: u16 = 4;
/// The fewest rows for the selected hero's description.
const DETAIL_ROWS: u16 = 6;

/// Every hero's figure over a card, and under them all, how the selected one fights.
pub struct HeroScreen {
    figures: Vec<FighterSprites>,
    selected: usize,
    on_choose: fn(&'static Hero, &mut Context),
}

impl HeroScreen {
    /// Opens with `hero` selected. `on_choose` has to close the screen.
    pub fn new(hero: &Hero, on_choose: fn(&'static Hero, &mut Context)) -> Self {
        let figures = Hero::all().iter().map(|hero| FighterSprites::named(hero.name())).collect();
        let selected = Hero::all().iter().position(|other| other == hero).unwrap_or(0);
        Self { figures, selected, on_choose }
    }

    fn hero(&self) -> &'static Hero {
        &Hero::all()[self.selected]
    }

    /// Whether the selected hero can be drawn at a larger scale than the others.
    fn can_enlarge(&self, area: Rect) -> bool {
        let count = self.figures.len();
        (count + 1..2 * count).contains(&(area.width / Portrait::WIDTH).into())
    }

    /// Splits `area` into a column for each hero. An enlarged hero's is twice as wide.
    fn columns(&self, area: Rect) -> Vec<Rect> {
        let is_enlarged = |hero| hero == self.selected && self.can_enlarge(area);
        let width = |hero| if is_enlarged(hero) { Fill(2) } else { Fill(1) };
        Layout::horizontal((0..self.figures.len()).map(width)).split(area).to_vec()
    }

    fn render_picture(&self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let waiting = if self.can_enlarge(area) { Pose::March } else { Pose::Small };
        let portrait = |(index, column): (usize, Rect)| {
            let pose = if index == self.selected { Pose::Cheer } else { waiting };
            Portrait { sprites: &self.figures[index], side: 0, pose, column }
        };
        let portraits: Vec<_> = self.columns(area).into_iter().enumerate().map(portrait).collect();
        Portraits { theme, backdrop: "road", figures: &portraits }.render(area, buffer);
    }

    fn render_card(&self, index: usize, area: Rect, buffer: &mut Buffer, context: &Context) {
        let theme = context.theme;
        let hero = &Hero::all()[index];
        let best = best_quest(context, hero).map(|best| {
            let words = format!(" best {}/{} foes ", best.foes_beaten, Foe::of_quest().len());
            Line::styled(words, theme.series(3))
        });
        let card = Card {
            is_selected: index == self.selected,
            footnote: best,
            ..Card::new(theme, Span::styled(hero.name(), theme.strong()))
        };
        let inside = card.render_around(area, buffer);
        let weapon = hero.first_matchup().weapon();
        let curds = counted(hero.fighter.bonus.into(), "curd", "curds");
        let lines = [
            Line::styled(format!("Rolls {weapon}"), theme.series(0).bold()),
            Line::styled(format!("{} health, {curds}", hero.fighter.max_health()), theme.text()),
        ];
        Text::from_iter(lines).centered().render(inside, buffer);
    }

    fn render_details(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let theme = context.theme;
        let hero = self.hero();
        let matchup = hero.first_matchup();
        let [title, rest] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let [words, chart] = Layout::horizontal([Fill(8), Fill(5)]).areas(rest);
        Line::from_iter([
            Span::styled(format!("{}, {}. ", hero.name(), hero.title), theme.accent()),
            Span::styled(&hero.about, theme.strong()),
        ])
        .render(title, buffer);
        let mut lines = vec![
            Line::raw(format!("Each curd in hand adds {} to a strike", matchup.bonus(1))),
            Line::raw(format!("Eating one heals {}; a rest heals {}", matchup.blade, hero.rest)),
        ];
        for gear in &hero.gear {
            // The card has the weapon, and the first line has what a curd adds.
            if !matches!(gear.effect, Effect::Weapon { .. } | Effect::Cheddar { .. }) {
                lines.push(Line::raw(format!("{}: {}", gear.name, gear.effect.words())));
            }
        }
        if let Some(best) = best_quest(context, hero) {
            let foes = counted(best.foes_beaten.saturating_as(), "foe", "foes");
            let points = wording::points(best.given_away);
            let words = format!("Best: {foes} beaten, {points} points given away");
            lines.push(Line::styled(words, theme.series(3)));
        }
        if lines.len() < words.height.into() {
            lines.insert(0, Line::default());
        }
        Text::from(lines).render(words, buffer);
        rolls::render(&[("Your roll", matchup, theme.series(0))], chart, buffer, theme);
    }
}

/// A hero parrying a foe, for the menu and the daily's search.
pub struct Poster<'a> {
    pub theme: Theme,
    pub hero: &'a Hero,
    pub foe: &'a Foe,
    pub caption: Option<String>,
}

impl Widget for Poster<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let picture =
            FightPicture::new([self.hero.name(), &self.foe.fighter.name], &self.foe.backdrop);
        let frame = picture.frame(self.theme, Animation::Still([Pose::Parry, Pose::Raise]), 1.0);
        frame.caption(self.caption).render(area, buffer);
    }
}

/// Where the figures, the cards and the description go, under the header.
fn areas(area: Rect) -> [Rect; 3] {
    let details = Length(DETAIL_ROWS.max(area.height / 5));
    Layout::vertical([Fill(1), Length(CARD_ROWS), details]).areas(widgets::below(area, 1))
}

impl Screen for HeroScreen {
    fn update(&mut self, event: &Event, context: &mut Context) {
        match *event {
            Event::Action(LEFT) => self.selected = cycle(self.selected, -1, self.figures.len()),
            Event::Action(RIGHT) => self.selected = cycle(self.selected, 1, self.figures.len()),
            Event::Action(CONFIRM) => (self.on_choose)(self.hero(), context),
            Event::Click(position) => {
                let [picture, cards, _] = areas(context.area);
                let columns = self.columns(picture.union(cards));
                match columns.iter().position(|column| column.contains(position)) {
                    Some(hero) if hero == self.selected => (self.on_choose)(self.hero(), context),
                    Some(hero) => self.selected = hero,
                    None => {}
                }
            }
            _ => {}
        }
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let theme = context.theme;
        let [picture, cards, details] = areas(area);
        header("Duel", "Choose your hero", theme).render_above(area, buffer);
        self.render_picture(picture, buffer, theme);
        for (index, card) in self.columns(cards).into_iter().enumerate() {
            self.render_card(index, card, buffer, context);
        }
        self.render_details(details.inner(Margin::new(1, 0)), buffer, context);
    }

    fn bindings(&self) -> Vec<Binding> {
        KEYS.to_vec()
    }

    fn about(&self) -> &'static str {
        "Every hero meets the same five foes under the same rules, with their own health, dice and \
         curds. Each has a best quest of their own."
    }
}
