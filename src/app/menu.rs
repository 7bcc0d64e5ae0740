//! The menu: a title, a list, and a preview of what is chosen.

use az::SaturatingAs;
use crossterm::event::KeyCode::{Char, Down, Enter, Up};
use jiff::Timestamp;
use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    text::Span,
};

use super::{Destination, scores};
use crate::{
    battle::Pair,
    dice::Seed,
    giraffe::{Run, Start},
    store::runs::{self, StoredRun},
    ui::{
        CachedImage, Context, Input, Response, Screen, Theme, chrome,
        keys::{self, Binding, Hint, bind},
    },
    weapons::{CLASSIC_TRIALS, Comparison},
};

/// What the menu offers.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Battle,
    Weapons,
    Giraffe,
    Daily,
    Scores,
    Settings,
}

#[rustfmt::skip]
const ITEMS: [(Choice, &str, &str); 6] = [
    (Choice::Battle, "Battle",
        "Sir Connor and his Cheese Curds of Power fight Live Yug, with the true odds at every blow."),
    (Choice::Weapons, "Weapons",
        "Great Axe or Great Sword? Exact answers for any dice, beside trials that really roll them."),
    (Choice::Giraffe, "Giraffe",
        "Hold Space to stretch your neck, and kiss the giraffes that walk by."),
    (Choice::Daily, "Daily herd",
        "The same giraffes for everyone today, and a result to share."),
    (Choice::Scores, "High scores",
        "Your best giraffe runs, to watch again or to beat."),
    (Choice::Settings, "Settings",
        "Theme, colours, holding or toggling, motion and sound."),
];

#[derive(Clone, Copy)]
enum Action {
    Move(isize),
    Open,
}

#[rustfmt::skip]
const KEYS: &[Binding<Action>] = &[
    bind("↑↓", "choose", "Choose (also j, k and the mouse)", &[
        (Up, Action::Move(-1)), (Down, Action::Move(1)), (Char('k'), Action::Move(-1)),
        (Char('j'), Action::Move(1)),
    ]),
    bind("Enter", "open", "Open it (also a second click)", &[(Enter, Action::Open)]),
];

/// The menu, which remembers its place while a game is open.
pub struct Menu {
    chosen: usize,
    seed: Option<Seed>,
    /// The best standard runs, once they have been read.
    scores: Option<Vec<StoredRun>>,
    /// The fighters and the weapons, as the player left them.
    pub pair: Pair,
    pub comparison: Option<Comparison>,
    banner: CachedImage,
    previews: [CachedImage; ITEMS.len()],
}

/// Where the parts of the menu go.
struct Areas {
    banner: Rect,
    list: Rect,
    preview: Rect,
    caption: Rect,
}

impl Areas {
    /// Plain sums, since ratatui's layout solver would add a twentieth to the time of starting up.
    fn new(area: Rect) -> Self {
        let half_steps = (area.width / 39).min(area.height / 11).max(2);
        let banner = Rect { height: (9 * half_steps).div_ceil(2), ..area };
        let margin = Margin::new(area.width.saturating_sub(60 * half_steps) / 2, 0);
        let below = chrome::below(area, banner.height).inner(margin);
        let list = Rect { width: 12 + 5 * half_steps, ..below };
        let right = Rect { x: list.right(), ..below }.intersection(below);
        let (caption, preview) = (Rect { height: 2, ..right }, chrome::below(right, 2));
        Self { banner, list, preview, caption }
    }

    /// The row of each item.
    fn rows(&self) -> impl Iterator<Item = Rect> {
        let inside = self.list.inner(Margin::new(2, 1));
        let spacing = if inside.height >= 11 { 2 } else { 1 };
        let margin = inside.height.saturating_sub(spacing * 5 + 1).min(2) / 2;
        chrome::below(inside, margin).rows().step_by(spacing.into()).take(ITEMS.len())
    }
}

impl Menu {
    /// A menu whose games get `seed`, or else random ones.
    pub fn new(seed: Option<Seed>) -> Self {
        Self {
            chosen: 0,
            seed,
            scores: None,
            pair: Pair::classic(),
            comparison: None,
            banner: CachedImage::default(),
            previews: Default::default(),
        }
    }

    /// Acts on an input. It may ask for the chosen item to be opened.
    pub fn handle(&mut self, input: &Input, context: Context) -> Response<Choice> {
        let areas = Areas::new(context.area);
        let action = match input {
            Input::Click(at) => match areas.rows().position(|row| row.contains(*at)) {
                Some(item) if item != self.chosen => Some(Action::Move(
                    item.saturating_as::<isize>() - self.chosen.saturating_as::<isize>(),
                )),
                item => (item.is_some() || areas.preview.contains(*at)).then_some(Action::Open),
            },
            _ => keys::action(KEYS, input),
        };
        match action {
            None => return Response::Ignored,
            Some(Action::Open) => return Response::Wants(self.chosen()),
            Some(Action::Move(steps)) => self.chosen = keys::cycle(self.chosen, steps, ITEMS.len()),
        }
        Response::Used
    }

    /// The item that is chosen.
    pub fn chosen(&self) -> Choice {
        ITEMS[self.chosen].0
    }

    /// Moves to an item.
    pub fn choose(&mut self, choice: Choice) {
        self.chosen = choice as usize;
    }

    /// The screen that an item opens.
    pub fn destination(&mut self, choice: Choice) -> Option<Destination> {
        let seed = self.seed.unwrap_or_else(Seed::random);
        Some(match choice {
            Choice::Battle => Destination::Battle(crate::screens::battle::Setup {
                pair: self.pair.clone(),
                seed,
                trials: None,
            }),
            Choice::Weapons => {
                let comparison = self.comparison.take().or_else(|| Comparison::classic(seed))?;
                Destination::Weapons(
                    crate::screens::weapons::Setup {
                        comparison,
                        trials: CLASSIC_TRIALS,
                        is_lesson: false,
                    }
                    .into(),
                )
            }
            Choice::Giraffe => Destination::play(Run::new(seed, Start::STANDARD)),
            Choice::Daily => {
                Destination::play(Run::daily(runs::utc_date(Timestamp::now()), Start::STANDARD))
            }
            Choice::Scores => Destination::Scores,
            Choice::Settings => Destination::Settings,
        })
    }

    /// Whether the preview of the scores is up to date.
    pub fn knows_scores(&self) -> bool {
        self.scores.is_some()
    }

    /// Gives the preview the stored runs, or tells it that they have changed.
    pub fn show_scores(&mut self, entries: Option<&[StoredRun]>) {
        let is_standard = |entry: &&StoredRun| entry.start == Start::STANDARD;
        self.scores =
            entries.map(|entries| entries.iter().filter(is_standard).take(50).cloned().collect());
    }

    fn draw_preview(&self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        if self.chosen() == Choice::Scores {
            let inside = chrome::panel(area, buffer, theme, "", "");
            return scores::draw_table(inside, buffer, theme, self.scores.as_deref(), None);
        }
        self.previews[self.chosen].show(area, buffer, theme, |buffer| match self.chosen() {
            Choice::Battle => crate::screens::battle::draw_preview(area, buffer, theme),
            Choice::Weapons => crate::screens::weapons::draw_preview(area, buffer, theme),
            Choice::Giraffe => crate::screens::scene::draw_preview(area, buffer, theme, 0.0),
            Choice::Daily => crate::screens::scene::draw_preview(area, buffer, theme, 0.25),
            Choice::Scores | Choice::Settings => {
                crate::screens::scene::draw_preview(area, buffer, theme, 1.0);
            }
        });
    }
}

impl Screen for Menu {
    fn draw(&self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let areas = Areas::new(area);
        self.banner.show(areas.banner, buffer, theme, |buffer| {
            crate::screens::scene::draw_banner(areas.banner, buffer, theme);
        });
        chrome::panel(areas.list, buffer, theme, "Neck and Neck", "");
        for (item, row) in areas.rows().enumerate() {
            let style = if item < 3 { theme.strong() } else { theme.muted() };
            let style = if item == self.chosen { theme.accent() } else { style };
            chrome::rows(
                row,
                buffer,
                [chrome::list_row(
                    vec![Span::styled(ITEMS[item].1, style)],
                    item == self.chosen,
                    theme,
                )],
            );
        }
        self.draw_preview(areas.preview, buffer, theme);
        let caption = areas.caption.inner(Margin::new(1, 0));
        chrome::rows(
            caption,
            buffer,
            chrome::prose(ITEMS[self.chosen].2, caption.width, theme.text()),
        );
    }

    fn hints(&self) -> Vec<Hint> {
        keys::hints(KEYS)
    }

    fn about(&self) -> &'static str {
        "Three games about luck and timing. Each also opens from the shell: see neck --help."
    }
}
