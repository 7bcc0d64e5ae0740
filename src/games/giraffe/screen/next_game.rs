//! Setting up a game: its mode, herd and start, and what it is played against.

use az::SaturatingAs;

use super::{GiraffeScreen, Phase, PreviousBests};
use crate::{
    app::Context,
    games::giraffe::rules::{Ghost, Mode, RecordedGame, Run, Start},
    games::giraffe::state,
    ui::cycle_among,
};

impl GiraffeScreen {
    /// Finds what this game is up against, and reads its ghost.
    pub(super) fn look_up_bests(&mut self, context: &mut Context) {
        let run = self.game.run();
        self.bests = PreviousBests::before(run, context);
        self.ghost = self.run_to_race().map(Ghost::new);
        if self.ghost.is_none()
            && !self.is_demo
            && let Some(best) = state::progress(context).best_on_herd(run)
        {
            let path = best.path.clone();
            self.ghost = state::read_run(&path, context).as_ref().map(Ghost::new);
        }
    }

    /// The run that was given to race, if this game is on its herd.
    fn run_to_race(&self) -> Option<&Run> {
        self.given_ghost.as_ref().filter(|given| given.unplayed() == self.game.run().unplayed())
    }

    /// Sets up a game, which waits for the first press.
    pub(super) fn set_up(&mut self, run: Run, context: &mut Context) {
        self.game = RecordedGame::new(run);
        self.enter(if self.is_demo { Phase::Playing } else { Phase::Waiting }, context.now);
        self.controls.release_all();
        self.has_copied = false;
        self.ended = None;
        self.look_up_bests(context);
    }

    /// Starts the game that is set up. A try at the daily that was to count still does after
    /// midnight, since it becomes the new day's.
    pub(super) fn begin(&mut self, context: &mut Context) {
        let run = self.game.run();
        if run.mode == Mode::Daily {
            if !self.bests.is_practice(run) && self.run_to_race().is_none() {
                self.set_up(Run::daily(Mode::Daily, context.session.today(), run.start), context);
            }
            // Another arcade may have had the first try meanwhile.
            state::load_new_runs(context);
            self.look_up_bests(context);
        }
        self.enter(Phase::Playing, context.now);
    }

    /// Finds how this try is stored: as it ended, or as if it ended now.
    pub(super) fn look_up_daily_try(&mut self, context: &Context) {
        let ended = self.ended.unwrap_or_else(|| context.session.timestamp());
        self.bests.daily_try = state::progress(context).daily_try(self.game.run(), ended);
    }

    /// The game after this one: a new herd or, as the daily has only one, practice on it.
    pub(super) fn next_run(&self) -> Run {
        let last = self.game.run();
        match last.mode {
            Mode::Daily => last.unplayed(),
            mode if self.game.world().is_finished => {
                Run::new(mode, last.seed.next(), Start { land: 1, ..last.start })
            }
            mode => Run::new(mode, last.seed.next(), last.start),
        }
    }

    /// The journey from the land in which this one was lost, if it was.
    pub(super) fn lost_land(&self) -> Option<Run> {
        let last = self.game.run();
        let world = self.game.world();
        let start = Start { land: world.level().saturating_as(), ..last.start };
        let is_lost = last.mode == Mode::Journey && world.lives == 0;
        is_lost.then(|| Run::new(Mode::Journey, last.seed, start))
    }

    pub(super) fn set_start(&mut self, neck: u8, lives: u8, context: &mut Context) {
        let within = |value: u8, allowed: std::ops::RangeInclusive<u8>| {
            value.clamp(*allowed.start(), *allowed.end())
        };
        let mut run = self.game.run().unplayed();
        run.start.neck = within(neck, Start::NECKS);
        run.start.lives = within(lives, Start::LIVES);
        self.set_up(run, context);
    }

    pub(super) fn change_mode(&mut self, steps: isize, context: &mut Context) {
        let last = self.game.run();
        let session = &context.session;
        let start = Start { land: 1, ..last.start };
        let run = match cycle_among(&Mode::ALL, last.mode, steps) {
            Mode::Daily => Run::daily(Mode::Daily, session.today(), start),
            mode => Run::new(mode, session.seed(), start),
        };
        self.set_up(run, context);
    }
}
