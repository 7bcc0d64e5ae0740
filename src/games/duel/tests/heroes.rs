//! The choice of hero.

use crate::{app::harness::*, games::duel::rules::Hero};

#[test]
fn each_hero_is_described_in_full_at_every_size() {
    for (_, mut arcade) in in_three_sizes() {
        arcade.open("Duel").shows("Rolls 0–14").shows("Rolls 1d12").shows("Rolls 2d6");
        for hero in Hero::all() {
            arcade.shows(&format!("▸ {}", hero.name())).shows(&hero.about).press("Right");
        }
    }
}

#[test]
fn one_click_selects_a_hero_and_a_second_sets_out() {
    for (_, mut arcade) in in_three_sizes() {
        arcade.open("Duel").click("Madame Brie").shows("the cheesemonger");
        arcade.click("Madame Brie").shows("Foe 1 of 5").shows("Madame Brie");
    }
}
