//! The table of high scores.

use std::fs;

use super::*;

const SAMPLE: &str = include_str!("../../../../tests/samples/run-v2.json");

#[test]
fn a_click_leaves_a_scrolled_table_where_it_is_and_a_second_click_watches_that_run() {
    let home = tempfile::tempdir().unwrap();
    let runs = runs_folder(home.path());
    fs::create_dir_all(&runs).unwrap();
    for run in 1..=40 {
        // Idle ticks after the end make each a run of its own, and not a copy.
        let text = SAMPLE.trim_end().replace("\"}", &format!(" s{run}\"}}"));
        fs::write(runs.join(format!("{run}.json")), text).unwrap();
    }
    let mut arcade = Arcade::new(Some(home.path()));
    arcade.finish_work().open_tab("Scores").finish_work();
    arcade.press("PageDown PageDown PageDown").shows("  24 ").shows("▸ 40");

    let click = MouseEventKind::Down(MouseButton::Left);
    arcade.mouse(click, 60, 8).shows("▸ 27").shows("  24 ").shows("  40 ");
    arcade.mouse(click, 60, 8).shows("Replay ×1");
}
