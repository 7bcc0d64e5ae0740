//! A finished game as text or JSON.

use jiff::civil::Date;
use serde::Serialize;
use serde_json::{Map, Value, json};

use super::{Attempt, Coach, Decision, Hero, Intent, Picked, Quest, Round, Status, Trait, wording};
use crate::text::figures::{counted, percent};

/// A game as lines of text. `daily` is its date, if it is a daily quest.
pub fn plain(game: &Attempt, coach: &Coach, daily: Option<Date>) -> Vec<String> {
    let quest = game.quest();
    let review = coach.review(game);
    let mut lines = Vec::from_iter(daily.map(|date| format!("The daily quest of {date}.")));
    lines.extend(hero_lines(quest));
    lines.push(format!(
        "Chance to {}: {} with best play, {} by always striking",
        if quest.is_single() { "win" } else { "finish the quest" },
        percent(review.start, 4),
        percent(coach.always_strike(), 4)
    ));
    if !quest.is_single() {
        lines.extend([String::new(), "The road:".into()]);
        lines.extend((0..quest.foes().len()).flat_map(|fight| road_lines(quest, fight)));
    }
    for &decision in game.decisions() {
        match decision {
            Decision::Move(round) => {
                if round.number == 1 {
                    lines.extend([String::new(), foe_line(quest, round.fight)]);
                }
                lines.extend(round_lines(game, coach, &round));
            }
            Decision::Pick(picked) => lines.extend(pick_lines(quest, coach, picked)),
        }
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

/// The player's figures, and each piece of starting gear.
fn hero_lines(quest: &Quest) -> Vec<String> {
    let you = quest.you();
    let rolls = quest.matchup(0, quest.start().gear).weapon();
    let mut lines = vec![format!(
        "The coach plays {}, with {} health, rolls of {rolls} and {}.",
        you.name,
        you.max_health(),
        counted(you.bonus.into(), "curd", "curds")
    )];
    let gear = quest.starting_gear().iter();
    lines.extend(gear.map(|gear| format!("   Carries {}: {}", gear.name, gear.effect.words())));
    lines
}

/// A foe with its trait, and each spoil that it guards.
fn road_lines(quest: &Quest, fight: usize) -> Vec<String> {
    let foe = &quest.foes()[fight];
    let rule = foe.foe_trait.map(|rule| format!(". {}", rule.description()));
    let mut lines =
        vec![format!("{}. {}{}", fight + 1, foe.fighter.name, rule.unwrap_or_default())];
    let spoils = quest.spoils(fight).iter();
    lines.extend(spoils.map(|spoil| format!("   Guards {}: {}", spoil.name, spoil.effect.words())));
    lines
}

fn foe_line(quest: &Quest, fight: usize) -> String {
    let foe = &quest.foes()[fight];
    let blows = wording::blow_range(quest.matchup(fight, quest.start().gear), Intent::Strike);
    let temper = wording::temper(foe);
    format!("{} has {} health and blows of {blows}: {temper}.", foe.fighter.name, foe.health)
}

fn round_lines(game: &Attempt, coach: &Coach, round: &Round) -> [String; 2] {
    let foe = &game.quest().foes()[round.fight];
    let chances = coach.advise(round).chances().map(|(choice, chance)| (choice.name(), chance));
    let dice = match round.intent {
        _ if game.quest().is_single() => String::new(),
        Intent::Taunt => format!("; your roll is {}", round.roll()),
        _ => format!(" for {}; your roll is {}", round.blow(), round.roll()),
    };
    let rule = round.trait_at_work().map(Trait::name);
    let spoils = game.spoils_at_work(round).into_iter().map(|spoil| &*spoil.name);
    let at_work = spoils.chain(rule).collect::<Vec<_>>().join(", ");
    let at_work = if at_work.is_empty() { at_work } else { format!(" ({at_work})") };
    let after = round.outcome.after;
    [
        format!(
            "Round {}: {} will {}{dice}. {}",
            round.number,
            foe.fighter.name,
            round.intent.name(),
            chance_list(chances)
        ),
        format!(
            "  {}: {}{at_work}. Health {} to {}, {}",
            round.choice.name(),
            wording::outcome(round),
            after.health.yours,
            after.health.foes,
            counted(after.curds.into(), "curd", "curds")
        ),
    ]
}

fn pick_lines(quest: &Quest, coach: &Coach, picked: Picked) -> [String; 2] {
    let Picked { won, pick, .. } = picked;
    let name = |pick| wording::pick_name(quest, won.fight, pick);
    let chances = coach.advise_pick(won).chances().map(|(pick, chance)| (name(pick), chance));
    [
        format!("Pick: {}", chance_list(chances)),
        format!("  {}: {}", name(pick), wording::restored(picked)),
    ]
}

fn chance_list<'a>(chances: impl Iterator<Item = (&'a str, f64)>) -> String {
    let each = chances.map(|(name, chance)| format!("{name} {}", percent(chance, 1)));
    each.collect::<Vec<_>>().join(", ")
}

/// A game as the JSON object documented in `docs/command-line.md`. A single duel has none of the
/// road's fields.
pub fn json(game: &Attempt, coach: &Coach, daily: Option<Date>) -> impl Serialize {
    let quest = game.quest();
    let you = quest.you();
    let foes = quest.foes().iter().enumerate().map(|(fight, foe)| {
        let fighter = &foe.fighter;
        let mut object = json!({
            "name": fighter.name, "power": fighter.power, "bonus": fighter.bonus,
            "temper": foe.temper,
        });
        if !quest.is_single() {
            object["health"] = json!(foe.health);
            object["trait"] = json!(foe.foe_trait);
            object["spoils"] = json!(quest.spoils(fight));
        }
        object
    });
    let rounds = game.rounds().map(|round| {
        let chances: Map<String, Value> = (coach.advise(round).chances())
            .map(|(choice, chance)| (choice.name().to_lowercase(), chance.into()))
            .collect();
        let mut object = json!({
            "foe": round.fight, "intent": round.intent, "chances": chances, "move": round.choice,
            "damage": round.outcome.damage, "health": round.outcome.after.health,
            "curds": round.outcome.after.curds,
        });
        if !quest.is_single() {
            object["blow"] = json!(round.blow());
            object["roll"] = json!(round.roll());
        }
        object
    });
    let picks = game.picks().map(|&Picked { won, pick, .. }| {
        let chances: Vec<f64> =
            coach.advise_pick(won).chances().map(|(_, chance)| chance).collect();
        json!({"foe": won.fight, "chances": chances, "pick": pick as usize})
    });
    let mut object = json!({
        "seed": game.seed(),
        "you": {"name": you.name, "power": you.power, "curds": you.bonus},
        "foes": foes.collect::<Vec<_>>(),
        "exact": {"best_play": coach.best_play(), "always_strike": coach.always_strike()},
        "rounds": rounds.collect::<Vec<_>>(),
        "won": game.status() == Status::Won,
    });
    if !quest.is_single() {
        object["you"]["gear"] = json!(quest.starting_gear());
        object["heroes"] = Hero::all().iter().map(Hero::name).collect();
        object["daily"] = json!(daily);
        object["rest"] = json!(quest.rest());
        object["picks"] = picks.collect();
    }
    object
}
