//! A finished game as text or JSON.

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::{Attempt, Intent, Move, Review, Round, Status, wording};
use crate::text::figures::{counted, percent};

/// A game as lines of text.
pub fn plain(game: &Attempt) -> Vec<String> {
    let quest = game.quest();
    let review = Review::new(game);
    let you = quest.you();
    let mut lines = vec![
        format!(
            "The coach plays {}, with {} health, rolls of 0–{} and {}.",
            you.name,
            you.max_health(),
            you.max_damage(),
            counted(you.bonus.into(), "curd", "curds")
        ),
        format!(
            "Chance to {}: {} with best play, {} by always striking",
            if quest.is_single() { "win" } else { "finish the quest" },
            percent(review.start, 4),
            percent(game.coach().always_strike(), 4)
        ),
    ];
    for round in game.rounds() {
        if round.number == 1 {
            let foe = &quest.foes()[round.fight];
            let name = &foe.fighter.name;
            let health = foe.fighter.max_health();
            let blows = wording::blow_range(quest.matchup(round.fight), Intent::Strike);
            let temper = wording::temper(foe);
            lines.push(String::new());
            lines.push(format!("{name} has {health} health and blows of {blows}: {temper}."));
        }
        lines.extend(round_lines(game, round));
    }
    let dice = if review.luck < 0.0 { "took" } else { "gave" };
    lines.extend([
        String::new(),
        wording::fight_result(game, u16::MAX),
        format!(
            "From {}, choices gave away {} points and the dice {dice} {}.",
            percent(review.start, 1),
            wording::points(review.given_away),
            wording::points(review.luck)
        ),
        String::new(),
        format!("Seed: {}", game.seed()),
    ]);
    lines
}

fn round_lines(game: &Attempt, round: &Round) -> [String; 2] {
    let foe = &game.quest().foes()[round.fight].fighter.name;
    let chances: Vec<String> = available_moves(round)
        .map(|(choice, chance)| format!("{} {}", choice.name(), percent(chance, 1)))
        .collect();
    let after = round.outcome.after;
    [
        format!(
            "Round {}: {foe} will {}. {}",
            round.number,
            round.intent.name(),
            chances.join(", ")
        ),
        format!(
            "  {}: {}. Health {} to {}, {}",
            round.choice.name(),
            wording::outcome(round),
            after.health[0],
            after.health[1],
            counted(after.curds.into(), "curd", "curds")
        ),
    ]
}

fn available_moves(round: &Round) -> impl Iterator<Item = (Move, f64)> {
    Move::ALL.into_iter().filter_map(|choice| Some((choice, round.advice.chance(choice)?)))
}

/// A game as the JSON object documented in `docs/command-line.md`.
pub fn json(game: &Attempt) -> impl Serialize {
    let you = game.quest().you();
    let foes = game.quest().foes().iter().map(|foe| {
        let fighter = &foe.fighter;
        json!({
            "name": fighter.name, "power": fighter.power, "bonus": fighter.bonus,
            "temper": foe.temper,
        })
    });
    let rounds = game.rounds().iter().map(|round| {
        let chances: Map<String, Value> = available_moves(round)
            .map(|(choice, chance)| (choice.name().to_lowercase(), chance.into()))
            .collect();
        json!({
            "foe": round.fight, "intent": round.intent, "chances": chances, "move": round.choice,
            "damage": round.outcome.damage, "health": round.outcome.after.health,
            "curds": round.outcome.after.curds,
        })
    });
    json!({
        "seed": game.seed(),
        "you": {"name": you.name, "power": you.power, "curds": you.bonus},
        "foes": foes.collect::<Vec<_>>(),
        "exact": {
            "best_play": game.coach().best_play(),
            "always_strike": game.coach().always_strike(),
        },
        "rounds": rounds.collect::<Vec<_>>(),
        "won": game.status() == Status::Won,
    })
}
