//! Opening the daily quest: going on with its first try, or searching for the day's road.

use jiff::civil::Date;
use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::{DuelScreen, heroes::Poster, scene::header};
use crate::{
    app::{Confirmation, Context, Request, Screen},
    dice::Cancellation,
    games::duel::{
        rules::{Attempt, Coach, Foe, daily},
        store::{self, GameKind, SavedDaily, Saver},
    },
    ui::{Binding, Event, Job},
};

/// Today's first try as it stands, or else the search for today's road. An unfinished try from
/// another day opens instead, under the question whether to replace it.
pub fn open(context: &mut Context) -> Box<dyn Screen> {
    let today = context.session.today();
    let Some(SavedDaily { date, game }) = store::reload(context).cloned() else {
        return Box::new(SearchScreen::new(today, None, context));
    };
    if date != today && game.is_over() {
        return Box::new(SearchScreen::new(today, Some(game), context));
    }
    if date != today {
        let replaced = game.clone();
        let start_today = move |context: &mut Context| {
            let replaced = Some(replaced.clone());
            context.request(Request::Close);
            context.open(move |context| SearchScreen::new(today, replaced, context));
        };
        let explanation =
            format!("Your daily of {date} is unfinished, and would be lost. Cancel to finish it.");
        let question = Confirmation::new("Start today's quest?", explanation, "start", start_today);
        context.open(|context| question.opened_by_enter(context.now));
    }
    let saver = Saver { kind: GameKind::Daily(date), last_seen: Some(game.clone()) };
    Box::new(DuelScreen::new(game, saver, None, context))
}

enum SearchReport {
    /// The number of the seed being tried.
    Trying(u32),
    Found(Box<(Attempt, Coach)>),
}

/// Shows the day's hero until the day's road is found, and then gives way to the quest.
struct SearchScreen {
    date: Date,
    /// The daily of another day that is in the file.
    replaced: Option<Attempt>,
    search: Job<SearchReport>,
    tries: u32,
}

impl SearchScreen {
    fn new(date: Date, replaced: Option<Attempt>, context: &Context) -> Self {
        let search = Job::start(&context.waker, false, move |reporter| {
            let is_cancelled = || reporter.is_cancelled();
            let on_try = |tries| reporter.report(SearchReport::Trying(tries));
            if let Ok(found) = daily::find(date, Cancellation::when(&is_cancelled), on_try) {
                reporter.report(SearchReport::Found(Box::new(found)));
            }
        });
        Self { date, replaced, search, tries: 1 }
    }
}

impl Screen for SearchScreen {
    fn update(&mut self, event: &Event, context: &mut Context) {
        // Only the top screen gets ticks, so it is this one that `Request::Close` closes.
        if *event != Event::Tick {
            return;
        }
        match self.search.latest() {
            Some(SearchReport::Trying(tries)) => self.tries = tries,
            Some(SearchReport::Found(found)) => {
                let (game, coach) = *found;
                let saver =
                    Saver { kind: GameKind::Daily(self.date), last_seen: self.replaced.take() };
                context.request(Request::Close);
                context.open(|context| DuelScreen::new(game, saver, Some(coach), context));
            }
            None => {}
        }
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let theme = context.theme;
        let header = header("Daily", "", theme).status(self.date.to_string());
        let caption = Some(format!("Finding a road that can be won: trying road {}", self.tries));
        Poster { theme, hero: daily::hero_of(self.date), foe: &Foe::of_quest()[0], caption }
            .render(header.render_above(area, buffer), buffer);
    }

    fn bindings(&self) -> Vec<Binding> {
        Vec::new()
    }

    fn about(&self) -> &'static str {
        "Today's road is the first that the coach can finish and a rule of thumb cannot. It is the \
         same for everyone."
    }
}
