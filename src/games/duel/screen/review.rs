//! The view of a finished game: its last picture, over the coach's review or the log.

use az::Az;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect,
    },
    text::{Line, Span, Text},
    widgets::{Row, Table, Widget},
};

use super::{log, scene::Scene};
use crate::{
    app::Context,
    games::{
        duel::{
            rules::{Attempt, Coach, Decision, Review, Status, wording},
            store::{self, GameKind},
        },
        fight::picture::FightPicture,
    },
    text::figures::percent,
    ui::{
        Theme,
        actions::{CONFIRM, COPY},
        plot::{Measure, Plot},
        widgets::{self, Panel},
    },
};

/// The rows that the review needs.
const MIN_HEIGHT: u16 = 9;

/// Where the picture and the review go.
fn areas(area: Rect) -> [Rect; 2] {
    let body = widgets::below(area, 1);
    Layout::vertical([Length(FightPicture::rows(body, MIN_HEIGHT)), Fill(1)]).areas(body)
}

/// Where the log is when it shows, in place of the review.
pub fn log_area(area: Rect) -> Rect {
    let [_, panels] = areas(area);
    panels.inner(Margin::new(1, 0))
}

pub fn render(scene: &Scene, area: Rect, buffer: &mut Buffer, context: &Context) {
    let theme = context.theme;
    let game = &scene.game;
    let best = store::best_quest(context, game.quest().hero());
    let is_best = best.is_some_and(|best| best.seed == game.seed());
    let (note, prompt) = match scene.saver.kind {
        GameKind::Daily(_) => ("first try", "practise"),
        GameKind::Practice(_) => ("practice", "practise again"),
        _ if game.has_used_hints() => ("coached", "play again"),
        GameKind::Quest if is_best => ("★ your best quest", "play again"),
        GameKind::Quest | GameKind::Unsaved => ("", "play again"),
    };
    let [picture, panels] = areas(area);
    let shows_log = scene.log_scroll.is_some();
    let header = scene.header(&wording::fight_result(game, 12), theme);
    header.tabs(&["Review", "Log"], shows_log.into()).render_above(area, buffer);
    let (step, _) = scene.step();
    let frame = scene.picture.frame(theme, step.animation, 1.0).speech(scene.speech());
    frame.caption(Some(format!("▸ {}: {prompt}", context.key(CONFIRM)))).render(picture, buffer);

    let (Some(coach), false) = (&scene.coach, shows_log) else {
        return log::of(scene, log_area(area), theme).render(log_area(area), buffer);
    };
    let review = coach.review(game);
    let [left, right] =
        Layout::horizontal([Fill(1), Length((area.width * 2 / 5).clamp(42, 56))]).areas(panels);
    if scene.share.is_empty() {
        render_chart(game, &review, left, buffer, theme);
    } else {
        render_share(scene, left, buffer, context);
    }
    let inside = Panel::new(theme, "Skill and luck").note(note).render_around(right, buffer);
    render_skill_and_luck(game, coach, &review, inside, buffer, theme);
}

/// Renders the daily's lines to share, with each mark in the colour that it has in the log.
fn render_share(scene: &Scene, area: Rect, buffer: &mut Buffer, context: &Context) {
    let theme = context.theme;
    let copy = format!("{}: copy", context.key(COPY));
    let panel = Panel::new(theme, "To share").note(if scene.has_copied { "Copied" } else { &copy });
    let coloured = |letter| match letter {
        '★' | '✓' => Span::styled(letter.to_string(), theme.series(3)),
        '✗' => Span::styled(letter.to_string(), theme.warning()),
        _ => Span::styled(letter.to_string(), theme.text()),
    };
    // The header already has what the first line says.
    let lines = scene.share[1..].iter().map(|line| line.chars().map(coloured).collect::<Line>());
    lines.collect::<Text>().render(panel.render_around(area, buffer), buffer);
}

/// Renders the chance at the start, as point 0, and after each decision.
fn render_chart(game: &Attempt, review: &Review, area: Rect, buffer: &mut Buffer, theme: Theme) {
    let xs: Vec<i64> = (0..review.chances.len().az()).collect();
    let decisions = (1..).zip(game.decisions());
    let picks = decisions.filter(|(_, decision)| matches!(decision, Decision::Pick(_)));
    let new_foes: Vec<i64> = picks.map(|(index, _)| index).collect();
    let cursor = review.costliest.map(|index| xs[index + 1]);
    let note = match (cursor.is_some(), !new_foes.is_empty()) {
        (true, true) if area.width >= 50 => "↑ costliest  ┊ next foe",
        (true, _) => "↑ costliest",
        (false, true) => "┊ next foe",
        (false, false) => "",
    };
    let inside = Panel::new(theme, "Chance over time").note(note).render_around(area, buffer);
    let lines = std::slice::from_ref(&review.chances);
    Plot { theme, xs: &xs, lines, measure: Measure::Chance, markers: &new_foes, cursor }
        .render(inside, buffer);
}

/// A label names a cause and leaves the direction to the figure's sign, so that no row reads as a
/// double negative or as an amount lost.
fn render_skill_and_luck(
    game: &Attempt,
    coach: &Coach,
    review: &Review,
    area: Rect,
    buffer: &mut Buffer,
    theme: Theme,
) {
    let signed = |difference: f64| match wording::points(difference) {
        points if difference < 0.0 => (format!("−{points} points"), theme.warning()),
        points if difference > 0.0 => (format!("+{points} points"), theme.series(3).bold()),
        _ => ("cost nothing".into(), theme.strong()),
    };
    let result = if game.status() == Status::Won { "You won" } else { "You lost" };
    let rows = [
        ("Chance at the start", (percent(review.start, 1), theme.strong())),
        ("Your choices", signed(-review.given_away)),
        ("The dice", signed(review.luck)),
        ("Result", (result.into(), theme.strong())),
    ];
    let rows = rows.map(|(label, (figure, style))| {
        Row::new([Line::raw(label), Line::styled(figure, style).right_aligned()])
    });
    let costliest = match review.costliest {
        Some(index) => wording::costliest(game.quest(), coach, &game.decisions()[index]),
        None => "Every choice was the best.".into(),
    };
    let costliest = widgets::wrapped(&costliest, area.width, theme.muted());
    let gap = if usize::from(area.height) > rows.len() + costliest.len() { 1 } else { 0 };
    let [table, words] = Layout::vertical([Length(4), Fill(1)]).spacing(gap).areas(area);
    Table::new(rows, [Fill(1), Length(14)]).render(table, buffer);
    Text::from(costliest).render(words, buffer);
}
