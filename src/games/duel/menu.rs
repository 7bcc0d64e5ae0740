//! The quest's rows of the menu: Duel, and its daily.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::{
    rules::{Attempt, Foe, Hero, Status, daily, wording},
    screen::{self, Poster},
    store::{self, BestQuest, HeroBests, SavedDaily, SavedQuest},
};
use crate::app::{Context, MenuRow, Request, files::records::Record};

pub const QUEST: MenuRow = MenuRow {
    title: "Duel",
    position: 30,
    caption: |context| match saved_quest(context) {
        Some(game) if game.is_over() => {
            format!("See how {}'s quest ended, and set out again.", game.quest().you().name)
        }
        Some(game) => go_on_with(game),
        None => "Take one of four heroes against five foes, with a coach that knows the exact \
                 odds of every move."
            .into(),
    },
    status: |context| match saved_quest(context) {
        Some(game) if !game.is_over() => next_foe(game),
        _ => store::best_quest(context, last_hero(context))
            .map(|best| format!("{}/{} foes", best.foes_beaten, Foe::of_quest().len()))
            .unwrap_or_default(),
    },
    preview: render_quest,
    open: |context| context.request(Request::Open(Box::new(screen::saved_quest_or_heroes))),
};

pub const DAILY: MenuRow = MenuRow {
    title: "Quest",
    position: 20,
    caption: |context| match todays_try(context) {
        Some(game) if game.is_over() => "See today's result, share it, or practise.".into(),
        Some(game) => go_on_with(game),
        None => format!(
            "{}, on the same dice for everyone. It can be won, and your first try counts.",
            daily::hero_of(context.session.today()).name()
        ),
    },
    status: |context| match todays_try(context) {
        Some(game) if game.is_over() => MenuRow::DONE.into(),
        Some(game) => next_foe(game),
        None => "to play".into(),
    },
    preview: render_daily,
    open: |context| context.request(Request::Open(Box::new(screen::daily::open))),
};

/// The quest that the Duel row opens. With `--seed` it starts another.
fn saved_quest(context: &Context) -> Option<&Attempt> {
    if context.session.fixed_seed.is_some() { None } else { store::cached::<SavedQuest>(context) }
}

fn last_hero(context: &Context) -> &'static Hero {
    saved_quest(context).map_or(Hero::sir_connor(), |game| game.quest().hero())
}

fn todays_try(context: &Context) -> Option<&Attempt> {
    let saved = store::cached::<SavedDaily>(context)?;
    (saved.date == context.session.today()).then_some(&saved.game)
}

fn next_foe(game: &Attempt) -> String {
    format!("at foe {} of {}", game.foes_beaten() + 1, game.quest().foes().len())
}

fn go_on_with(game: &Attempt) -> String {
    let foe = &game.foe().fighter.name;
    let place = match game.status() {
        Status::FightWon => format!("a pick to make after {foe}"),
        _ => format!("round {} against {foe}", game.round_number()),
    };
    let health = game.state().health.yours;
    format!("Go on with {}'s quest: {place}, with {health} health.", game.quest().you().name)
}

/// The fight under way, or else the first foe that the last hero has yet to beat.
fn render_quest(area: Rect, buffer: &mut Buffer, context: &Context) {
    let hero = last_hero(context);
    let best = store::best_quest(context, hero);
    let foes = Foe::of_quest();
    let beaten = best.map_or(0, |best| best.foes_beaten);
    let foe = match saved_quest(context) {
        Some(game) if !game.is_over() => game.foe(),
        _ => &foes[beaten.min(foes.len() - 1)],
    };
    let record = best.map(|best| {
        let points = wording::points(best.given_away);
        format!("Best: {beaten} of {} foes, {points} points given away", foes.len())
    });
    let caption = unreadable::<SavedQuest>(context)
        .or(unreadable::<BestQuest>(context))
        .or(unreadable::<HeroBests>(context))
        .or(record);
    Poster { theme: context.theme, hero, foe, caption }.render(area, buffer);
}

fn render_daily(area: Rect, buffer: &mut Buffer, context: &Context) {
    let hero = daily::hero_of(context.session.today());
    let foe = todays_try(context).map_or(&Foe::of_quest()[0], Attempt::foe);
    let caption = unreadable::<SavedDaily>(context);
    Poster { theme: context.theme, hero, foe, caption }.render(area, buffer);
}

fn unreadable<R: Record + 'static>(context: &Context) -> Option<String> {
    store::read_error::<R>(context).map(|_| format!("Your {}.json can't be read", R::NAME))
}
