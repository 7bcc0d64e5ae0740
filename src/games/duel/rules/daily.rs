//! The daily quest: the hero, the road and the dice of a date, and the lines that share a result.

use az::Az;
use jiff::civil::Date;

use super::{Attempt, Coach, Decision, Grade, Hero, Quest, Status, simple_rule, wording};
use crate::{
    calendar,
    dice::{Cancellation, Cancelled, Seed},
    text::{self, figures::counted},
};

/// The heroes take a day each, in turn.
pub fn hero_of(date: Date) -> &'static Hero {
    let heroes = Hero::all();
    let day = date.duration_since(Date::MIN).as_hours() / 24;
    &heroes[day.az::<usize>() % heroes.len()]
}

/// The quest of `date`, not yet begun, with its coach. `on_try` gets the number of each seed that is
/// tried, from 1.
pub fn find(
    date: Date,
    cancellation: Cancellation,
    on_try: impl FnMut(u32),
) -> Result<(Attempt, Coach), Cancelled> {
    let deal = |seed| Quest::road(hero_of(date), seed);
    first_fair_game(deal, calendar::seed_of(date), cancellation, on_try)
}

/// Tries the seeds that follow `seed`, until the coach wins with one and the simple rule does not.
/// About half of all seeds are like that.
fn first_fair_game(
    deal: impl Fn(Seed) -> Quest,
    mut seed: Seed,
    cancellation: Cancellation,
    mut on_try: impl FnMut(u32),
) -> Result<(Attempt, Coach), Cancelled> {
    let mut tries = 0;
    loop {
        seed = seed.next();
        tries += 1;
        on_try(tries);
        let quest = deal(seed);
        // The simple rule goes first, since it needs no solving.
        if simple_rule::play(quest.clone(), seed).status() == Status::Lost {
            let coach = Coach::solve(quest.clone(), cancellation)?;
            if coach.play(seed).status() == Status::Won {
                return Ok((Attempt::new(quest, seed), coach));
            }
        }
    }
}

/// A finished daily, to send to a friend: a title, a row of marks for each foe, the result, and how
/// the coach did with the same dice.
pub fn lines_to_share(game: &Attempt, coach: &Coach, date: Date, is_practice: bool) -> Vec<String> {
    let quest = game.quest();
    let practice = if is_practice { " (practice)" } else { "" };
    let mut lines = vec![format!("Neck and Neck {date}: {}{practice}", quest.you().name)];

    let names = quest.foes().iter().map(|foe| &foe.fighter.name);
    let name_width = names.clone().map(|name| text::width(name)).max().unwrap_or(0);
    for (fight, name) in names.enumerate() {
        lines.push(format!("{} {}", text::pad(name, name_width), marks(game, coach, fight)));
    }

    let result = match game.status() {
        Status::Won => "Won".into(),
        _ => format!("{} of {} foes", game.foes_beaten(), quest.foes().len()),
    };
    let given_away = wording::points(coach.review(game).given_away);
    lines.push(format!("{result}, {given_away} points given away"));

    let coached = coach.play(game.seed());
    let verb = if coached.status() == Status::Won { "won" } else { "lost" };
    let rounds = counted(coached.rounds().count().az(), "round", "rounds");
    lines.push(format!("The coach {verb} in {rounds}"));
    lines
}

/// A mark for each move of `fight`, then a space and one for the pick: `★★✓✗★ ★`. A fight that was
/// never reached has a dot.
fn marks(game: &Attempt, coach: &Coach, fight: usize) -> String {
    if fight > game.fight() {
        return "·".into();
    }
    let mut marks = String::new();
    for decision in game.decisions().iter().filter(|decision| decision.fight() == fight) {
        if matches!(decision, Decision::Pick(_)) {
            marks.push(' ');
        }
        marks.push_str(Grade::of(coach.cost(decision)).mark());
    }
    marks
}

#[cfg(test)]
mod tests {
    use jiff::{ToSpan, civil::date};

    use super::*;

    #[test]
    fn the_heroes_take_turns_across_months_and_years() {
        let days = date(2027, 12, 28).series(1.day()).take(100);
        let names: Vec<&str> = days.map(|day| hero_of(day).name()).collect();
        for in_a_row in names.windows(Hero::all().len()) {
            assert!(Hero::all().iter().all(|hero| in_a_row.contains(&hero.name())));
        }
    }

    #[test]
    fn the_days_seed_is_the_first_that_the_coach_wins_and_the_simple_rule_loses() {
        let quest = Quest::short_road();
        let start = Seed::from(1);
        let mut tries = 0;
        let on_try = |number| tries = number;
        let (game, coach) =
            first_fair_game(|_| quest.clone(), start, Cancellation::NEVER, on_try).unwrap();
        let seeds = std::iter::successors(Some(start.next()), |seed| Some(seed.next()));
        let is_fair = |&seed: &Seed| {
            coach.play(seed).status() == Status::Won
                && simple_rule::play(quest.clone(), seed).status() == Status::Lost
        };
        let fair: Vec<Seed> = seeds.take(tries.az()).filter(is_fair).collect();
        assert_eq!(fair, [game.seed()]);
        assert!(tries > 1 && game.decisions().is_empty());
    }

    #[test]
    fn the_search_can_be_stopped() {
        let found = find(date(2027, 1, 1), Cancellation::when(&|| true), |_| {});
        assert!(found.is_err());
    }
}
