//! The view of a fight: the picture, and under it the dice with the moves between them.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect,
    },
    text::{Line, Span, Text},
    widgets::Widget,
};

use super::{log, moves, odds, scene::Scene};
use crate::{
    app::Context,
    games::{
        duel::rules::{Attempt, Intent, Round, Status, Trait, wording},
        fight::picture::{Animation, DiceTable, DieColour, FightPicture, Health, HealthBars, Step},
    },
    text,
    ui::{
        Theme,
        widgets::{self, Header, Panel},
    },
};

const EPILOGUE: &str = "Dawn breaks. Old foes climb the tower, and there are curds for all.";
/// The most columns for a name within a sentence.
const NAME_WIDTH: u16 = 18;
/// The least rows for the dice and the moves.
const DECISION_ROWS: u16 = 7;

/// Where the parts of a fight go, under the header.
struct Areas {
    health: Rect,
    picture: Rect,
    /// The rows of the dice and the moves.
    decision: Rect,
    dice: [Rect; 2],
    cards: [Rect; 3],
    odds: Rect,
}

impl Areas {
    /// The fighters are as large as can be, and the decision has most of the rows that are left.
    fn new(area: Rect) -> Self {
        let shared = widgets::below(area, 3);
        let least = FightPicture::least_rows(shared, DECISION_ROWS);
        let spare = shared.height.saturating_sub(least + DECISION_ROWS);
        let rows = (DECISION_ROWS + spare * 3 / 4).min(area.width / 12).max(DECISION_ROWS);
        let [health, picture, decision, odds] =
            Layout::vertical([Length(1), Fill(1), Length(rows), Length(1)])
                .areas(widgets::below(area, 1));
        // In a wide window a die is larger than these rows, and stands in front of the picture.
        let die_rows = (rows - 1).max((area.width / 15).min(8));
        let width = Length(DiceTable::die_width(die_rows));
        let [yours, cards, foes] = Layout::horizontal([width, Fill(1), width]).areas(decision);
        let top = decision.bottom().saturating_sub(die_rows + 1);
        let dice = [yours, foes].map(|place| Rect { y: top, height: die_rows, ..place });
        let cards = Layout::horizontal([Fill(1); 3]).areas(cards);
        Self { health, picture, decision, dice, cards, odds }
    }
}

/// Where the three moves are.
pub fn card_areas(area: Rect) -> [Rect; 3] {
    Areas::new(area).cards
}

/// Where the log is when it shows, in place of the picture.
pub fn log_area(area: Rect) -> Rect {
    Areas::new(area).picture.inner(Margin::new(1, 0))
}

/// Renders a round of a fight, or a foe's entrance or fall.
pub fn render(scene: &Scene, area: Rect, buffer: &mut Buffer, context: &Context) {
    let theme = context.theme;
    let game = &scene.game;
    let areas = Areas::new(area);
    let (Step { animation, health, .. }, progress) = scene.step();
    let frame = scene.picture.frame(theme, animation, progress);
    if animation == Animation::Feast {
        let header = scene.header(&wording::fight_result(game, NAME_WIDTH), theme);
        return frame
            .caption(Some(EPILOGUE.into()))
            .render(header.render_above(area, buffer), buffer);
    }
    header(scene, theme).render_above(area, buffer);
    let has_next = game.status() == Status::Fighting && animation != Animation::Entrance;
    let round = scene.animated_round().copied().or_else(|| has_next.then(|| game.next_round()));
    let flight = if let Animation::Throw(_) = animation { progress } else { 1.0 };
    let at_work = scene.animated_round().into_iter().flat_map(|round| game.spoils_at_work(round));
    // A hero's own gear has no icon.
    let icons = at_work.map(|spoil| &*spoil.sprite).filter(|icon| !icon.is_empty());
    frame
        .speech(scene.speech())
        .dice(round.map(|round| dice(scene, &round, &areas, flight)))
        .spoils_at_work(icons.collect())
        .render(areas.picture, buffer);
    if scene.log_scroll.is_some() {
        widgets::clear(areas.picture, buffer, theme);
        log::of(scene, log_area(area), theme).render(log_area(area), buffer);
    }
    HealthBars {
        theme,
        names: [&game.quest().you().name, &game.foe().fighter.name],
        full: game.matchup().max_health.into(),
        healths: Health::during(animation, progress, health),
    }
    .render(areas.health, buffer);
    if let Some(round) = &round {
        let has_landed = flight >= 1.0 || game.quest().is_single();
        render_dice_labels(round, has_landed, areas.dice, buffer, theme);
        moves::render(scene, round, has_landed, areas.cards, buffer, context);
    } else {
        render_announcement(game, areas.decision, buffer, theme);
    }
    odds::render(scene, areas.odds, buffer, theme);
}

/// Which foe and round this is, and on the right the foe's trait.
fn header(scene: &Scene, theme: Theme) -> Header<'static> {
    let game = &scene.game;
    let shows_last = game.status() != Status::Fighting || scene.animated_round().is_some();
    let round = if shows_last { game.round_number() - 1 } else { game.round_number() };
    let Some(rule) = game.foe().foe_trait else {
        return scene.header(&format!("Round {round}"), theme);
    };
    let place = format!("Foe {} of {} · round {round}", game.fight() + 1, scene.foes.len());
    let style = if scene.shows_rage() { theme.warning() } else { theme.series(1) };
    let name = Span::styled(format!(" {} ", rule.name()), style.bold().reversed());
    let words = Span::styled(format!(" {}", rule.words()), theme.text());
    scene.header(&place, theme).status(name + words)
}

/// `flight` is how far the dice have tumbled, from 0 to 1.
fn dice(scene: &Scene, round: &Round, areas: &Areas, flight: f32) -> DiceTable {
    let is_shown = !scene.game.quest().is_single() || scene.animated_round().is_some();
    let is_doubled = is_shown && round.roll() > round.rolls.yours;
    let yours = if is_doubled { DieColour::Gold } else { DieColour::White };
    let foes = match round.intent {
        Intent::Strike => DieColour::White,
        Intent::Smash => DieColour::Red,
        Intent::Taunt => DieColour::Green,
    };
    let shows_blow = is_shown || round.intent == Intent::Taunt;
    let faces = [is_shown.then_some(round.roll()), shows_blow.then_some(round.blow())];
    DiceTable { area: areas.decision, places: areas.dice, faces, colours: [yours, foes], flight }
}

fn render_dice_labels(
    round: &Round,
    has_landed: bool,
    dice: [Rect; 2],
    buffer: &mut Buffer,
    theme: Theme,
) {
    let is_doubled = has_landed && round.roll() > round.rolls.yours;
    let yours = (if is_doubled { "Your roll, doubled" } else { "Your roll" }, theme.series(0));
    let foes = match round.intent {
        Intent::Strike => ("Foe will STRIKE", theme.series(1)),
        Intent::Smash => ("Foe will SMASH!", theme.warning()),
        Intent::Taunt => ("Foe only TAUNTS", theme.series(3)),
    };
    for ((words, style), die) in [yours, foes].into_iter().zip(dice) {
        let row = Rect { y: die.bottom(), height: 1, ..die };
        Line::styled(words, style.bold()).centered().render(row, buffer);
    }
}

/// Renders a few words in place of the moves, before or after a fight.
fn render_announcement(game: &Attempt, area: Rect, buffer: &mut Buffer, theme: Theme) {
    let (headline, detail) = if game.status() == Status::Fighting {
        let foe = game.foe();
        let detail = foe.foe_trait.map_or_else(|| wording::temper(foe), Trait::description);
        (wording::challenge(game, NAME_WIDTH), detail)
    } else {
        (wording::fight_result(game, NAME_WIDTH), String::new())
    };
    let inside = Panel::new(theme, "").render_around(area, buffer);
    let lines = [
        Line::styled(headline, theme.accent()),
        Line::default(),
        Line::styled(text::capitalised(&detail), theme.text()),
    ];
    Text::from_iter(lines).centered().render(inside.centered_vertically(Length(3)), buffer);
}
