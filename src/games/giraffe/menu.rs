//! The giraffe game's rows of the menu, and the pictures that it lends to the arcade.

use super::{
    rules::{Category, Mode, RULES_VERSION, Run, Start, album::Look, lands::Land},
    screen::{
        self, STRETCH, Setup,
        picture::poster::{self, render_kiss},
        progress::{self, ProgressScreen},
        two_players,
    },
    state,
    store::StoredRuns,
};
use crate::{
    app::{Artwork, Context, MenuRow},
    text::figures::grouped,
};

pub const JOURNEY: MenuRow = MenuRow {
    title: screen::MENU_TITLE,
    position: 10,
    caption: |context| {
        let key = context.key(STRETCH);
        format!(
            "Hold {key} to stretch your neck, and kiss your way through five lands to the Queen."
        )
    },
    status: best_journey,
    preview: |area, buffer, context| {
        render_kiss(area, buffer, context, Land::Plain, Some(Look::TopHat));
    },
    open: |context| {
        let run = Run::new(Mode::Journey, context.session.seed(), Start::STANDARD);
        Setup::new(run).open(context);
    },
};

pub const TWO_PLAYERS: MenuRow = MenuRow {
    title: "Two players",
    position: 25,
    caption: |_| {
        "Race a friend on one keyboard. You both meet the same herd, and the higher score wins."
            .into()
    },
    preview: |area, buffer, context| poster::render_rivals(area, buffer, context.theme),
    open: two_players::open,
    ..MenuRow::EMPTY
};

pub const DAILY: MenuRow = MenuRow {
    title: "Giraffe",
    position: 10,
    caption: |_| "Twenty-four giraffes, the same for everyone. Your first try counts.".into(),
    status: daily_status,
    preview: |area, buffer, context| {
        render_kiss(area, buffer, context, Land::Waterhole, Some(Look::Sunglasses));
    },
    open: |context| {
        let run = Run::daily(Mode::Daily, context.session.today(), Start::STANDARD);
        Setup::new(run).open(context);
    },
};

pub const PROGRESS: MenuRow = MenuRow {
    title: screen::replay::MENU_TITLE,
    position: 90,
    caption: |_| {
        "Your stars on the map, the giraffes in your album, and your best runs, to watch again or \
         to race."
            .into()
    },
    status: |context| {
        state::runs(context).map(|stored| progress::stars_won(&stored.progress)).unwrap_or_default()
    },
    preview: progress::render_preview,
    open: |context| context.open(ProgressScreen::new),
};

pub const ARTWORK: Artwork = Artwork {
    banner: |area, buffer, context| poster::render_banner(area, buffer, context.theme),
    settings_row: |area, buffer, context| {
        render_kiss(area, buffer, context, Land::Hills, Some(Look::Nightcap));
    },
    settings_screen: |area, buffer, context| render_kiss(area, buffer, context, Land::Plain, None),
};

fn best_journey(context: &Context) -> String {
    let category = Category { mode: Mode::Journey, rules: RULES_VERSION, start: Start::STANDARD };
    let best = state::progress(context).best(category);
    best.map(|best| format!("best {}", grouped(best.summary.score))).unwrap_or_default()
}

fn daily_status(context: &Context) -> String {
    let Some(StoredRuns { progress, .. }) = state::runs(context) else { return String::new() };
    let today = context.session.today();
    let state = if progress.first_try(today).is_some() { MenuRow::DONE } else { "to play" };
    match progress.days_in_a_row(today) {
        ..=1 => state.into(),
        days => format!("{days} days, {state}"),
    }
}
