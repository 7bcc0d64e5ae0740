//! Arbitrary keys, clicks, pastes, resizes and ticks, thrown at the whole app.

use proptest::prelude::*;

use crate::{
    app::harness::*,
    arcade::menu,
    games::giraffe::rules::{Mode, Run, Start, autopilot, tuning::TICK},
    games::giraffe::screen::replay::ReplayScreen,
    ui::Keymap,
};

#[derive(Clone, Debug)]
enum Step {
    Event(Event),
    Pass(u64),
}

fn any_step() -> impl Strategy<Value = Step> {
    use KeyCode::{
        BackTab, Backspace, Char, Delete, Down, End, Enter, Esc, Home, Left, PageUp, Right, Tab, Up,
    };
    let named = prop::sample::select(vec![
        Up, Down, Left, Right, Enter, Enter, Tab, Tab, BackTab, Backspace, Delete, Home, End,
        PageUp,
    ]);
    let keymap = Keymap::default();
    let bindings = crate::arcade::bindings_by_screen().concat();
    let bound = bindings
        .iter()
        .flat_map(crate::ui::Binding::actions)
        .flat_map(|action| keymap.keys(action));
    let mut letters: Vec<char> = bound.filter_map(|key| key.name().parse().ok()).collect();
    letters.extend(" 0123456789d+!*,:@竜é-".chars());
    letters.sort_unstable();
    letters.dedup();
    let letter = prop::sample::select(letters).prop_map(Char);
    let kind = prop_oneof![9 => Just(KeyEventKind::Press), 1 => Just(KeyEventKind::Release)];
    let key =
        (prop_oneof![20 => named, 20 => letter, 1 => Just(Esc)], kind).prop_map(|(code, kind)| {
            Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind))
        });
    let click = (any::<bool>(), 0u16..500, 0u16..200).prop_map(|(is_down, column, row)| {
        let kind =
            if is_down { MouseEventKind::Down } else { MouseEventKind::Up }(MouseButton::Left);
        Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })
    });
    let size = prop_oneof![1 => (0u16..90, 0u16..30), 8 => (80u16..130, 23u16..50), 1 => (0u16..=500, 0u16..=200)];
    let paste = r"(\PC|\x1b\[2J){0,40}|[竜x]{30,40}(: 1d6)?|[0-9]{1,4}|[1-9]d[1-9]0?!?\*1000{0,6}|0|100d20|@Rogue|, then 1d4, (vex|if-hit|save-half 9)|Hit: 3 \(1d6\) damage( if far){0,60}\.";
    prop_oneof![
        30 => key.prop_map(Step::Event),
        2 => click.prop_map(Step::Event),
        3 => paste.prop_map(|text| Step::Event(Event::Paste(text))),
        2 => size.prop_map(|(columns, rows)| Step::Event(Event::Resize(columns, rows))),
        1 => Just(Step::Event(Event::FocusLost)),
        5 => (0u64..4000).prop_map(Step::Pass),
    ]
}

proptest! {
    #![proptest_config(crate::testing::seeded(140))]

    #[test]
    fn no_input_breaks_a_frame(row in 0..=menu::rows().len(), steps in prop::collection::vec(any_step(), 0..120)) {
        let mut arcade = Arcade::launch(None, None, ColourDepth::TrueColour);
        if let Some(row) = menu::rows().get(row).copied() {
            arcade.open(row.title);
        } else {
            let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/run-v1.json");
            let (_, run) = crate::games::giraffe::store::read(&sample).unwrap();
            arcade.context().open(|context| ReplayScreen::new(run, context));
            arcade.pass(20).shows("Replay");
        }
        for step in steps {
            match step {
                Step::Event(event) => arcade.send(&event),
                Step::Pass(milliseconds) => arcade.pass(milliseconds),
            };
            let frame = arcade.frame();
            prop_assert!(frame.content.iter().all(|cell| !cell.symbol().contains(crate::text::is_control)));
        }
    }
}

#[test]
fn every_screen_is_drawn_down_to_its_footer_at_every_size() {
    let journey = Run::new(Mode::Journey, 7.into(), Start::STANDARD);
    let finished = autopilot::play_run(&journey, u32::MAX);
    let at_tick = |tick| {
        let replay = ReplayScreen::first_screen(finished.run().clone());
        let mut arcade = Arcade::launch(Some(replay), None, ColourDepth::TrueColour);
        arcade.tick_at(TICK * tick);
        arcade
    };
    let stampede = finished.world().stampedes[0].stampede.starts;
    let end = finished.world().tick;
    let mut arcades =
        Vec::from([stampede - 300, stampede + 200, end + 500, end + 2000].map(at_tick));
    for row in menu::rows() {
        let [mut selected, mut opened] =
            [(); 2].map(|()| Arcade::launch(None, None, ColourDepth::TrueColour));
        selected.select(row.title);
        opened.open(row.title);
        arcades.extend([selected, opened]);
    }
    for tab in ["Album", "Scores"] {
        let mut arcade = Arcade::launch(None, None, ColourDepth::TrueColour);
        arcade.open_tab(tab);
        arcades.push(arcade);
    }
    for mut arcade in arcades {
        for (columns, rows) in
            [(0, 0), (79, 23), (80, 23), (80, 200), (500, 23), (121, 34), (500, 200)]
        {
            arcade.send(&Event::Resize(columns, rows));
            let footer = if columns < 80 { "Needs" } else { "help" };
            let text = arcade.text();
            assert!(columns == 0 || text.contains(footer), "{text}");
        }
    }
}
