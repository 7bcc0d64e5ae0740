//! The cards of the three moves, which say what each will do.

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::{Line, Span, Text},
    widgets::{Block, Borders, Widget},
};

use super::{
    card::{Card, Hint},
    keys::CARD_ACTIONS,
    scene::Scene,
};
use crate::{
    app::Context,
    art::{Canvas, Font, Lettering},
    games::duel::rules::{Attempt, Effect, Intent, Move, Quest, Round, Sides, Trait, wording},
    text::figures::counted,
    ui::{Theme, widgets},
};

/// The least columns inside a card for two large numbers.
const LARGE_WIDTH: u16 = 18;

/// Renders the card of each move in `round`. Their figures wait until the dice have landed.
pub fn render(
    scene: &Scene,
    round: &Round,
    has_landed: bool,
    places: [Rect; 3],
    buffer: &mut Buffer,
    context: &Context,
) {
    let theme = context.theme;
    let selected = scene.animated_round().map_or(scene.selected, |round| round.choice as usize);
    let advice = if has_landed { scene.hints().map(|coach| coach.advise(round)) } else { None };
    let before = round.before;
    for (index, choice) in Move::ALL.into_iter().enumerate() {
        let title = match choice {
            Move::Strike if before.has_riposte => "Riposte".into(),
            Move::Eat if before.curds > 3 => format!("Eat ●×{}", before.curds),
            Move::Eat => format!("Eat {}", "●".repeat(before.curds.into())),
            Move::Strike | Move::Parry => choice.name().into(),
        };
        let style = if before.allows(choice) { theme.strong() } else { theme.muted() };
        let card = Card {
            key: &context.key(CARD_ACTIONS[index]),
            is_selected: index == selected,
            hint: advice.and_then(|advice| Hint::of(advice, choice)),
            ..Card::new(theme, Span::styled(title.trim_end(), style))
        };
        let inside = card.render_around(places[index], buffer);
        match round.with_move(choice) {
            Some(round) if has_landed => {
                render_forecast(&scene.game, &round, inside, buffer, theme);
            }
            Some(_) => {}
            None => {
                let words = Line::styled("no curds", theme.muted()).centered();
                words.render(inside.centered_vertically(Length(1)), buffer);
            }
        }
    }
}

fn render_forecast(game: &Attempt, round: &Round, area: Rect, buffer: &mut Buffer, theme: Theme) {
    let figures = figures(game.quest(), round);
    let rest = if area.width >= LARGE_WIDTH && !game.quest().is_single() {
        render_large(&figures, area, buffer, theme)
    } else {
        render_small(&figures, area, buffer, theme)
    };
    fit(notes(game, round, theme), rest, theme).centered().render(rest, buffer);
}

/// "deal 17", or while the dice are hidden, "deal 6–34".
struct Figure {
    verb: &'static str,
    amount: String,
    /// Its colour among the theme's series.
    series: usize,
}

/// What the player would deal or heal in `round`, and take.
fn figures(quest: &Quest, round: &Round) -> [Figure; 2] {
    let Round { matchup, before, intent, choice, rolls, .. } = *round;
    let extremes =
        if quest.is_single() { [Sides::default(), matchup.max_rolls()] } else { [rolls; 2] };
    let damages = extremes.map(|rolls| matchup.resolve(before, intent, choice, rolls).damage);
    let figure = |verb, amounts, series| Figure { verb, amount: wording::range(amounts), series };
    let first = match choice {
        Move::Eat => figure("heal", [round.outcome.healed; 2], 3),
        Move::Strike | Move::Parry => figure("deal", damages.map(|damage| damage.yours), 0),
    };
    [first, figure("take", damages.map(|damage| damage.foes), 1)]
}

/// What follows from `round` and where its figures come from, the most important first. Each note
/// fits in 12 columns.
fn notes(game: &Attempt, round: &Round, theme: Theme) -> Vec<Span<'static>> {
    let is_hidden = game.quest().is_single();
    let mut notes = Vec::from_iter(if is_hidden { None } else { consequence(round, theme) });
    let blunting = match round.trait_at_work() {
        Some(Trait::Armour(amount)) => Some(format!("armour −{amount}")),
        Some(Trait::Cap(amount)) => Some(format!("{amount} at most")),
        _ => None,
    };
    notes.extend(blunting.map(|words| Span::styled(words, theme.warning())));
    let explanation = match round.choice {
        Move::Strike => strike_sum(round, is_hidden),
        Move::Parry if round.intent == Intent::Taunt => Some("just waits".into()),
        Move::Parry if round.outcome.after.is_won().is_some() && !is_hidden => None,
        Move::Parry => Some("then hit ×2".into()),
        Move::Eat => Some("uses a curd".into()),
    };
    notes.extend(explanation.map(|words| Span::styled(words, theme.muted())));
    for spoil in game.spoils_at_work(round) {
        // The dice already show the work of these.
        if !matches!(spoil.effect, Effect::Horn { .. } | Effect::Helm | Effect::Mail { .. }) {
            notes.push(Span::styled(spoil.name.clone(), theme.muted()));
        }
    }
    notes
}

fn consequence(round: &Round, theme: Theme) -> Option<Span<'static>> {
    let [win, loss] = [theme.series(3), theme.warning()].map(|style| style.bold().reversed());
    let (words, style) = match round.outcome.after.health {
        Sides { yours: 0, foes: 0 } => (" BOTH FALL ", loss),
        Sides { yours: 0, .. } => (" YOU FALL ", loss),
        Sides { foes: 0, .. } if round.is_theft() => ("WIN, −1 curd", win),
        Sides { foes: 0, .. } => (" YOU WIN ", win),
        _ if round.is_theft() => ("curd stolen", theme.warning()),
        _ if round.is_revival() => ("he gets up", theme.warning()),
        _ if round.begins_rage() => ("rage begins", theme.warning()),
        _ => return None,
    };
    Some(Span::styled(words, style))
}

/// How a strike comes from the roll, unless it is just that: "9+3 curds", or "(9+3)×2".
fn strike_sum(round: &Round, is_hidden: bool) -> Option<String> {
    let roll = if is_hidden { "roll".into() } else { round.roll().to_string() };
    let curds = round.before.curds;
    let each = round.matchup.gear.cheddar.map(|each| format!("{each}×")).unwrap_or_default();
    match (curds, round.before.has_riposte) {
        (0, false) => None,
        (0, true) => Some(format!("{roll}×2")),
        (_, false) => Some(format!("{roll}+{each}{}", counted(curds.into(), "curd", "curds"))),
        (_, true) => Some(format!("({roll}+{})×2", round.matchup.bonus(curds))),
    }
}

/// Renders each figure on a line, and returns the rows that are left.
fn render_small(figures: &[Figure], area: Rect, buffer: &mut Buffer, theme: Theme) -> Rect {
    let lines = figures.iter().flat_map(|Figure { verb, amount, series }| {
        widgets::wrapped(&format!("{verb} {amount}"), area.width, theme.series(*series).bold())
    });
    let text = lines.collect::<Text>().centered();
    let rows = text.height().max(2).saturating_as::<u16>();
    let top = area.height.saturating_sub(rows + 3) / 2;
    text.render(widgets::below(area, top), buffer);
    widgets::below(area, top + rows)
}

/// Renders the figures side by side in the pixel font, and returns the rows that are left.
fn render_large(figures: &[Figure], area: Rect, buffer: &mut Buffer, theme: Theme) -> Rect {
    let rows = match (area.width, area.height) {
        (32.., 9..) => 5,
        (28.., 7..) => 4,
        _ => 3,
    };
    let area = widgets::below(area, area.height.saturating_sub(rows + 3) / 2);
    let [left, rule, right] = Layout::horizontal([Fill(1), Length(1), Fill(1)]).areas(area);
    let divider = Block::new().borders(Borders::LEFT).border_style(theme.border());
    divider.render(Rect { height: rows + 1, ..rule }, buffer);
    for (Figure { verb, amount, series }, column) in figures.iter().zip([left, right]) {
        Line::styled(*verb, theme.series(*series)).centered().render(column, buffer);
        let mut canvas = Canvas::new(Rect { height: rows, ..widgets::below(column, 1) });
        let height = canvas.height();
        canvas.fill(0..canvas.width(), 0..height, theme.background_colour());
        let ink = theme.series_colour(*series);
        let digits = Lettering::new(amount, if rows == 4 { Font::Large } else { Font::Small }, ink);
        let digits = Lettering { scale: if rows == 5 { 2 } else { 1 }, ..digits };
        let middle = canvas.width() / 2;
        digits.paint(&mut canvas, middle, 0);
        canvas.render(buffer, theme.depth);
    }
    widgets::below(area, rows + if rows == 5 { 2 } else { 1 })
}

/// Puts `notes` on a line each, or several to a line if `area` is too low for that.
fn fit(notes: Vec<Span>, area: Rect, theme: Theme) -> Text {
    let must_share = notes.len() > area.height.into();
    let mut lines: Vec<Line> = Vec::new();
    for note in notes {
        match lines.last_mut() {
            Some(line) if must_share && line.width() + 2 + note.width() <= area.width.into() => {
                line.extend([Span::styled(", ", theme.muted()), note]);
            }
            _ => lines.push(note.into()),
        }
    }
    lines.into()
}

#[test]
fn a_card_counts_the_foes_bonus_and_the_curds_that_are_held() {
    let pair = crate::games::fight::Pair::parse(&["A: 12+3".into(), "B: 16+1".into()]);
    let quest = Quest::single(&pair.unwrap().unwrap()).unwrap();
    let mut round = Attempt::new(quest.clone(), 1.into()).next_round();
    round.intent = Intent::Smash;
    round.before.health.yours = 25;
    let amounts =
        |choice| figures(&quest, &round.with_move(choice).unwrap()).map(|figure| figure.amount);
    assert_eq!(Move::ALL.map(amounts), [["3–17", "2–38"], ["0", "1–19"], ["9", "2–38"]]);
    round.rolls.yours = 9;
    for (cheddar, sum, dealt) in [(None, "9+3 curds", 12), (Some(3), "9+3×3 curds", 18)] {
        round.matchup.gear.cheddar = cheddar;
        assert_eq!(strike_sum(&round, false).unwrap(), sum);
        assert_eq!(round.with_move(Move::Strike).unwrap().outcome.damage.yours, dealt);
    }
}
