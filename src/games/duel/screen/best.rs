//! The best quest, as it is stored and as the menu shows it.

use jiff::civil::Date;
use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};
use serde::{Deserialize, Deserializer, Serialize, de::Error};

use crate::{
    app::{
        Context, Notice,
        files::{
            Folders,
            records::{self, Record},
        },
    },
    dice::Seed,
    games::{
        duel::rules::{Attempt, Coach, Foe, Picked, Review, wording},
        fight::{
            Pair,
            picture::{Animation, FightPicture, Pose},
        },
    },
};

/// Far more than a game can give away, at no more than 1 for each choice.
const MOST_GIVEN_AWAY: f64 = 1000.0;

/// How a quest went. Version 1 of the file has the first four fields, and version 2 all of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BestQuest {
    #[serde(deserialize_with = "read_foes_beaten")]
    foes_beaten: usize,
    /// The chance that the player's moves and picks gave away, summed.
    #[serde(deserialize_with = "read_given_away")]
    given_away: f64,
    seed: Seed,
    date: Date,
    /// The name of each pick.
    #[serde(skip_serializing_if = "Option::is_none")]
    picks: Option<Vec<String>>,
    /// The best quest under the rules of version 1, which cannot be compared with this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    version_1: Option<Box<Self>>,
}

impl BestQuest {
    /// How a game has gone so far.
    pub fn new(game: &Attempt, coach: &Coach, context: &Context) -> Self {
        let name =
            |picked: &Picked| wording::pick_name(game.quest(), picked.won.fight, picked.pick);
        let stored = context.state.get::<Self>().cloned();
        Self {
            foes_beaten: game.foes_beaten(),
            given_away: Review::new(game, coach).given_away,
            seed: game.seed(),
            date: context.session.today(),
            picks: Some(game.picks().iter().map(|picked| name(picked).into()).collect()),
            version_1: stored.and_then(|best| {
                if best.picks.is_some() { best.version_1 } else { Some(best.into()) }
            }),
        }
    }

    /// Keeps it if it is the best so far, and returns whether it is.
    pub fn keep_if_best(self, context: &mut Context) -> bool {
        if context.state.get().is_some_and(|best| !self.is_better_than(best)) {
            return false;
        }
        let save =
            |folders: &Folders| records::save(folders, &self, |best| self.is_better_than(best));
        if let Err(error) = context.save("Your best can't be kept", save) {
            context.notify(Notice::Once(error));
        }
        context.state.set(self);
        true
    }

    fn is_better_than(&self, other: &Self) -> bool {
        let rank = |quest: &Self| (quest.picks.is_some(), quest.foes_beaten, -quest.given_away);
        rank(self) > rank(other)
    }
}

fn read_foes_beaten<'de, D: Deserializer<'de>>(deserializer: D) -> Result<usize, D::Error> {
    match usize::deserialize(deserializer)? {
        foes if foes <= Foe::of_quest().len() => Ok(foes),
        foes => Err(Error::custom(format!("no quest has {foes} foes"))),
    }
}

fn read_given_away<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    match f64::deserialize(deserializer)? {
        chance @ 0.0..=MOST_GIVEN_AWAY => Ok(chance),
        chance => Err(Error::custom(format!("no quest gives away {chance:?}"))),
    }
}

impl Record for BestQuest {
    const NAME: &str = "best-quest";
    const VERSION: u32 = 2;
}

/// In the games' state when the best quest's file can't be read.
struct Unreadable;

/// Reads the best quest into the games' state.
pub fn load_best(context: &mut Context) {
    match context.folders.as_ref().map(records::read::<BestQuest>) {
        Some(Ok(Some(best))) => context.state.set(best),
        Some(Err(_)) => context.state.set(Unreadable),
        _ => {}
    }
}

/// How far the best quest came, for the menu.
pub fn status(context: &Context) -> String {
    let best = context.state.get::<BestQuest>();
    best.map(|best| format!("{}/{} foes", best.foes_beaten, Foe::of_quest().len()))
        .unwrap_or_default()
}

/// Renders a foe that the player has yet to beat and their best quest, for the menu.
pub fn render_preview(area: Rect, buffer: &mut Buffer, context: &Context) {
    let best = context.state.get::<BestQuest>();
    let foes = Foe::of_quest();
    let beaten = best.map_or(0, |best| best.foes_beaten);
    let foe = &foes[beaten.min(foes.len() - 1)];
    let picture = FightPicture::new([&Pair::classic()[0].name, &foe.fighter.name], &foe.backdrop);
    let caption = if context.state.get::<Unreadable>().is_some() && best.is_none() {
        Some("Your best-quest.json can't be read".into())
    } else {
        let points = best.map(|best| wording::points(best.given_away));
        points.map(|points| {
            format!("Best: {beaten} of {} foes, {points} points given away", foes.len())
        })
    };
    let frame = picture.frame(context.theme, Animation::Still([Pose::Parry, Pose::Raise]), 1.0);
    frame.caption(caption).render(area, buffer);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_newer_rules_count_first_then_more_foes_and_then_less_given_away() {
        let quest = |(is_new, foes_beaten, given_away): (bool, _, _)| BestQuest {
            foes_beaten,
            given_away,
            seed: 1.into(),
            date: Date::ZERO,
            picks: is_new.then(Vec::new),
            version_1: None,
        };
        let rising = [(false, 5, 0.0), (true, 2, 0.0), (true, 3, 0.9), (true, 3, 0.1)].map(quest);
        for pair in rising.windows(2) {
            assert!(pair[1].is_better_than(&pair[0]) && !pair[0].is_better_than(&pair[1]));
        }
    }
}
