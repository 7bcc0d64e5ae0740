use crate::{app::harness::*, sound::Cue};

impl Arcade {
    fn cues_for(&mut self, cue: Cue) -> Vec<Cue> {
        self.context().request(Request::Play(cue));
        self.pass(20).take_cues()
    }
}

#[test]
fn sound_is_off_until_its_key_is_pressed_and_the_choice_is_kept() {
    let home = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(Some(home.path()));
    assert_eq!(arcade.cues_for(Cue::Win), []);
    assert_eq!(arcade.press("m").cues_for(Cue::Win), [Cue::Leaf, Cue::Win]);

    let mut arcade = Arcade::new(Some(home.path()));
    assert_eq!(arcade.cues_for(Cue::Win), [Cue::Win]);
    assert_eq!(arcade.open("Settings").press("m").cues_for(Cue::Win), []);
    assert_eq!(arcade.select("Sound").press("Right").take_cues(), [Cue::Leaf]);
}
