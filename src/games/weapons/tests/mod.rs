//! What the weapons dashboard does with keys.

use std::{fs, path::PathBuf};

use tempfile::TempDir;

use crate::app::harness::*;

fn paste(text: &str) -> Event {
    Event::Paste(text.into())
}

/// The dashboard on the axe and the sword, after `keys`.
fn dashboard(keys: &str) -> Arcade {
    let mut arcade = Arcade::new(None);
    arcade.open("Weapons").press(keys);
    arcade
}

/// The dashboard in a home of its own, and the path of its `builds.txt`, which holds `builds`.
fn dashboard_with(builds: &str) -> (Arcade, PathBuf, TempDir) {
    let home = tempfile::tempdir().unwrap();
    let path = super::store::builds_file(&Folders::under(home.path(), home.path()));
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, builds).unwrap();
    let mut arcade = Arcade::new(Some(home.path()));
    arcade.open("Weapons");
    (arcade, path, home)
}

#[test]
fn real_turns_and_their_panels_look_as_they_did() {
    let rogue_and_champion = "o ro Enter Down o cha Enter Right";
    for (name, columns, rows, keys) in [
        ("verdict", 80, 24, ""),
        ("verdict", 120, 35, ""),
        ("verdict", 160, 48, ""),
        ("builds", 80, 24, "o c"),
        ("completions", 80, 24, "e ,s"),
        ("save", 80, 24, "w"),
        ("lesson", 120, 35, "l Enter Enter"),
    ] {
        let mut arcade = Arcade::new(None);
        arcade.send(&Event::Resize(columns, rows)).open("Weapons").press(rogue_and_champion);
        insta::assert_snapshot!(format!("{name}_{columns}x{rows}"), arcade.press(keys).text());
    }
}

#[test]
fn nine_keys_compare_the_rogue_and_the_paladin_against_armour_class_16() {
    let mut arcade = dashboard("");
    arcade.shows("o builds").press("o ro Enter Down o p Enter").shows("armour class 15");
    arcade.press("Right").shows("Against armour class 16");
    arcade.shows("Take Paladin: it deals more on average (24.57 to 17.11)");
    arcade.lacks("arbarian").press("Up").shows("Rogue, line by line").shows("74.4%").shows("33%");
    arcade.press("BackTab").shows("3 Average").lacks("arbarian");
    arcade.press("l Enter Enter Enter Enter").shows("4 Barbarian").shows("31.94");
}

#[test]
fn the_editor_completes_rules_and_gives_an_armour_class_where_one_is_needed() {
    let mut arcade = dashboard("e ,ve");
    arcade.shows("the next has advantage");
    arcade.press("Tab").shows("Great Axe, vex").shows("Against armour class 15");
    arcade.shows("Add \", to-hit 7\"").press("Esc").shows("4 Barbarian");
    arcade.press("e rap Tab ,sneak Enter").shows("for the turn: sneak-attack 3d6").shows("15.00");
}

#[test]
fn what_a_pasted_attack_leaves_out_stands_beside_its_figures() {
    let attack = "Sting. Melee Weapon Attack: +4 to hit, reach 5 ft.,\none target. Hit: 6 (1d8 + 2) piercing \
                  damage, and the target takes 10 (3d6) poison damage if it is surprised.";
    let mut arcade = dashboard("Down x e");
    arcade.send(&paste(attack)).shows("Left out").press("Enter");
    for _view in 0..5 {
        arcade.shows("● Sting").shows("Left out").press("n").shows("surprised").press("Esc Tab");
    }
}

#[test]
fn a_pasted_monster_becomes_a_turn_to_change() {
    let block = format!(
        "Tower Owl\rLarge Beast\rTraits\rLore: {}\rActions\r\
         Multiattack. The owl makes one Beak attack and two Talon attacks, and uses Hoot.\r\
         Beak. Melee Attack Roll: +5, reach 5 ft. Hit: 7 (1d8 + 3) Piercing damage.\r\
         Talon. Melee Attack Roll: +6, reach 5 ft. Hit: 6 (1d6 + 3) Slashing damage.",
        "It is wise. ".repeat(300)
    );
    let mut arcade = dashboard("x");
    arcade.send(&paste(&block));
    arcade.shows("Tower Owl: 1d8+3, to-hit 5, then 1d6+3, to-hit 6, attacks 2").shows("uses Hoot");
    arcade.press("Enter").shows("● Tower Owl").shows("1 × Beak and 2 × Talon");
    arcade.press("e ,advantage Enter").shows("advantage").lacks("Multiattack");
    arcade.press("e").send(&paste(&block.repeat(3))).press("Enter").shows("10,000");
}

#[test]
fn builds_are_saved_opened_and_removed_and_the_rest_of_the_file_stays() {
    let before = "# Mine\r\nBroken: 1d\r\n";
    let (mut arcade, path, _home) = dashboard_with(before);
    arcade.press("o").shows("line 2: the sides are missing").press("Esc");
    arcade
        .press("e @Rogue,advantage Enter w a:b Enter")
        .shows("cannot hold")
        .press("Esc w Zoë Enter");
    let line = "Zoë: shortsword+4, to-hit 7, advantage, vex, then scimitar, advantage, sneak-attack 3d6\r\n";
    assert_eq!(fs::read_to_string(&path).unwrap(), format!("{before}{line}"));

    arcade.press("Down o zo Enter").shows("◆ Zoë").shows("It is a draw");
    arcade.press("o rog Delete").lacks("Remove Rogue").press("Esc o zo Delete Esc").shows("▸ Zoë");
    arcade.press("Delete Enter").shows("No build has that");
    arcade.press("Esc Up e 1d4 Enter").shows("◆ Zoë");
    assert_eq!(fs::read_to_string(&path).unwrap(), before);
}

#[test]
fn a_weapon_that_is_not_added_leaves_the_choice_where_it_was() {
    dashboard("a Enter").shows("Try 2d6+4").press("Esc o").shows("in place of ● Great Axe");
}

#[test]
fn figures_are_marked_as_old_until_the_new_ones_come() {
    let mut arcade = dashboard("e");
    arcade.send(&paste("30d100, attacks 4"));
    arcade.shows("Old figures").shows("● Great Axe");
    arcade.finish_work().shows("mean 6060.00").lacks("Old figures");
}

#[test]
fn names_keep_the_part_in_which_they_differ() {
    let mut arcade = dashboard("");
    for year in ["2014", "2024"] {
        let weapon = format!("greatsword+4, attacks 2, savage-attacker, gwf {year}");
        arcade.press("e").send(&paste(&weapon)).press("Enter Down");
    }
    arcade.shows("…2014").shows("…2024");
}

#[test]
fn the_charts_follow_each_key_and_keep_the_last_good_formula() {
    let mut arcade = dashboard("e 3d4");
    arcade.shows("● 3d4").shows("three d4");
    arcade.press("+").shows("● 3d4").shows("Something is missing");
    arcade.press("Enter").shows("pasted attack");
    arcade.press("Esc").shows("● Great Axe").press("e rap Enter").shows("● Rapier");
    arcade.press("e 1d1000*1d1000").finish_work().shows("possible totals");
    arcade.press("Esc x").lacks("Rapier");
}

#[test]
fn long_trials_can_be_stopped_and_fill_in() {
    let mut arcade = dashboard("+ + + +");
    arcade.shows("s stop").press("s").lacks("s stop");
    arcade.press("-").shows("s stop").finish_work().lacks("s stop").shows("±0.0");
}

#[test]
fn a_lesson_keeps_its_answers_until_they_are_revealed() {
    let mut arcade = dashboard("l");
    for answer in ["did more damage", "386–447", "13/2", "101/12"] {
        arcade.press("Tab Right").lacks(answer).press("Enter").shows(answer);
    }
}

#[test]
fn a_lesson_warns_of_the_flat_roll_once_the_averages_are_out() {
    let mut arcade = dashboard("");
    arcade.shows("l lesson").press("l Enter Enter").lacks("flat roll");
    arcade.press("Enter").shows("One flat roll from 2 to 12").shows("neck check 2d6");
}

#[test]
fn an_exact_figure_is_written_as_the_tried_one_is_and_then_as_a_fraction() {
    let mut arcade = dashboard("");
    arcade.shows("405    417").shows("8.05 7.94 (143/18)").shows("386–447");
    arcade.send(&Event::Resize(160, 48)).shows("chance").shows("5/12");
}

#[test]
fn other_dice_have_a_barbarian_only_when_it_is_asked_for() {
    let mut arcade = dashboard("e 4d6dl1 Enter");
    arcade.shows("12.24").lacks("arbarian");
    arcade.press("b").shows("4 Barbarian").press("b").lacks("arbarian");
    arcade.press("l Enter Enter Enter").lacks("flat roll").press("Enter").shows("For a barbarian");
    arcade.press("e 3d6 Enter").lacks("arbarian");
}

#[test]
fn every_build_that_cannot_be_saved_gets_a_notice() {
    let mut arcade = dashboard("");
    for name in ["one", "two"] {
        arcade.press("w").press(name).press("Enter").shows("Your builds can't be changed");
    }
}

#[test]
fn each_view_looks_as_it_did() {
    for (name, keys) in [
        ("weapons_exercise", ""),
        ("weapons_odds", "b Tab Right"),
        ("weapons_armour", "a 1d8+3 Enter Tab Tab 0 Enter"),
        ("weapons_turns", "Tab Tab Tab"),
        ("weapons_editor", "e 2d6r1"),
        ("weapons_character", "c Down Right"),
        ("weapons_missing_number", "o ro Enter"),
        ("weapons_lesson", "l Enter"),
    ] {
        insta::assert_snapshot!(name, dashboard(keys).text());
    }
}

#[test]
fn the_weapons_screen_looks_as_it_did_in_colour_and_in_large_windows() {
    for (size, mut arcade) in in_three_sizes() {
        arcade.open("Weapons");
        insta::assert_snapshot!(format!("weapons_{size}"), arcade.text_with_colours());
    }
}

#[test]
fn removing_or_replacing_a_build_names_those_that_start_from_it() {
    let many: Vec<_> = (1..=40).map(|number| format!("Sly {number}: @Rogue")).collect();
    let file = format!("Axe: 1d12\nAngry: @Axe\nAngrier: @Angry\nRogue: 1\n{}", many.join("\n"));
    let (mut arcade, _, _home) = dashboard_with(&file);
    arcade.press("w Axe Enter").shows("Replace your Axe? That changes Angry and Angrier.");
    arcade
        .press("Esc Esc o axe Delete")
        .shows("Remove Axe? Angry and Angrier would no longer open.");
    arcade.press("Esc Esc o rogue Delete").shows("Sly 8 and 32").shows("Rogue: 1");
}

#[test]
fn saving_asks_before_it_replaces_what_the_file_has_by_then() {
    let (mut arcade, path, _home) = dashboard_with("");
    arcade.press("e 3d4 Enter w axe");
    fs::write(&path, "Axe: 1d\rBow: 1d8\n").unwrap();
    arcade.press("Enter").shows("Replace your axe?").shows("Axe: 1d");
    arcade.press("Esc").lacks("Replace").press("Enter").shows("Axe: 1d");

    fs::write(&path, "Axe: 1d12\rBow: 1d8\n").unwrap();
    arcade.press("Enter").shows("Axe: 1d12").press("Enter").lacks("Save as");
    assert_eq!(fs::read_to_string(&path).unwrap(), "axe: 3d4\nBow: 1d8\n");
}

#[test]
fn weapons_that_were_typed_and_not_saved_are_printed_on_quitting() {
    let (mut arcade, _, _home) = dashboard_with("");
    arcade.press("e rap Enter e 9d9 Esc e 5d4 Enter w Kept Enter");
    assert_eq!(arcade.lines_on_exit(), [""; 0]);

    arcade.press("e 3d4 Enter e ,resisted Enter e Kept:4d4 Enter a 2d8 Enter x e 1d6+").close();
    let lines = arcade.lines_on_exit();
    assert!(lines[0].starts_with('#') && lines[0].ends_with("builds.txt"));
    let expected = ["Weapon: 3d4, resisted", "Kept 2: 4d4", "Weapon 2: 2d8", "# Unfinished: 1d6+"];
    assert_eq!(lines[1..], expected);
    assert_eq!(super::rules::Builds::with_own(&lines.join("\n")).problems, [""; 0]);
}

#[test]
fn versions_of_a_weapon_that_were_compared_are_all_printed() {
    let mut arcade =
        dashboard("e 3d4 Enter Down e 3d4,resisted Enter a Al:1d4 Enter a Al:1d6 Enter");
    arcade.press("e 1d8,to-hit5,pf2e,attacks2 Enter").shows("This is a draft").close();
    let lines = arcade.lines_on_exit();
    assert_eq!(lines[1..5], ["Weapon: 3d4", "Weapon 2: 3d4, resisted", "Al: 1d4", "Al 2: 1d6"]);
    assert!(lines[5].starts_with("# Unfinished: 1d8"));
}

#[test]
fn a_scrolled_list_of_builds_stays_still_under_a_click() {
    let row_of = |arcade: &Arcade| arcade.text().lines().position(|row| row.contains("longbow+4"));
    let mut arcade = dashboard("x o Up");
    arcade.shows("▸ Wizard");
    let row = row_of(&arcade);
    arcade.click("Ranger").shows("▸ Ranger");
    assert_eq!(row_of(&arcade), row);
    arcade.click("▸ Ranger").shows("Ranger, line by line").click("Turns").shows("Felled by");
}

#[test]
fn a_missing_number_is_asked_for_and_no_figure_rests_on_a_guess() {
    let mut arcade = dashboard("o ro Enter");
    arcade.shows("What is your bonus to hit?");
    arcade.shows("▸ To hit          ?").shows("Rogue  mean 18.05").lacks("Sword  mean");
    // The question outlasts the screen.
    arcade.open("Weapons").press("10 Enter").shows("Against armour class 15").shows("5.95");
}

#[test]
fn the_view_by_armour_class_asks_for_a_bonus_and_can_be_passed_by() {
    let mut arcade = dashboard("Tab Tab");
    arcade.shows("What is your bonus to hit?").lacks("mean");
    arcade.press("Tab").shows("Felled by").press("BackTab -1 Enter").shows("to-hit -1");
}

#[test]
fn a_bonus_from_the_panel_keeps_the_armour_class_that_a_weapon_names() {
    let mut arcade = dashboard("");
    arcade.send(&paste("1d8, ac 18")).press("Enter 5 Enter");
    arcade.shows("Against armour class 18").shows("3.15");
    arcade.press("Right").shows("▸ AC 18").press("BackTab BackTab").shows("armour class 18");
}

#[test]
fn a_rule_that_every_build_overrides_is_refused() {
    let mut arcade = dashboard("x o ro Enter c Down 9");
    arcade.shows("A build keeps its own to-hit").press("Down").shows("To hit          off");
}

#[test]
fn the_attack_roll_and_its_armour_class_come_and_go_together() {
    let mut arcade = dashboard("c Down 5");
    arcade.shows("Against armour class 15");
    arcade.press("Up 200").shows("Against armour class 20").press("Enter").shows("class    20");
    arcade.press("Space Enter").shows("4 Barbarian");
}

#[test]
fn enter_on_a_refusal_puts_its_draft_in_the_editor() {
    let mut arcade = dashboard("x e 1d8,to-hit5,pf2e,attacks2");
    arcade.shows("Enter starts from");
    arcade.press("Enter").shows("then 1d8, to-hit 0").shows("This is a draft").lacks("pf2e  mean");
    arcade.shows("Enter try it").press("Enter").shows("Enter keep");
    arcade.press("Enter").shows("line by line");
}

#[test]
fn a_refused_paste_gives_no_figure_until_its_draft_is_finished() {
    let attack = "Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 6 (1d8 + 2) \
                  piercing damage. The wound festers for 7 (2d6) more.";
    let mut arcade = dashboard("x");
    arcade.send(&paste(attack));
    arcade.shows("│ Bite: 1d8+2, to-hit 4  ").shows("festers for 7").lacks("● Bite");
    arcade.shows("no figures for a draft").press(",plus2d6").lacks("no figures");
    arcade.shows("● Bite").shows("festers for 7");
    // Half the attacks deal 13.5, and one in twenty adds 11.5, which makes 7.325.
    arcade.press("Enter").shows("Bite deals 7.3").shows("0–42");
}

#[test]
fn notes_take_no_rows_from_the_chart() {
    let axis_row = |weapon: &str| {
        let mut arcade = dashboard("x");
        arcade.send(&paste(weapon)).press("Enter Tab");
        let text = arcade.text();
        (text.contains("n read"), text.lines().position(|row| row.contains("dmg")))
    };
    let (has_more_notes, row) = axis_row("1d6-2, then 1d4-3, then 1d8-4");
    assert!(has_more_notes && row.is_some());
    assert_eq!(axis_row("1d6, then 1d4, then 1d8"), (false, row));
}
