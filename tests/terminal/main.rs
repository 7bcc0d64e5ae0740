//! The real binary in a pseudo-terminal: from the menu into each game, and through every fault.
#![cfg(unix)]
#![cfg(test)]

#[path = "../support/pty.rs"]
mod pty;
mod session;

use rustix::process::Signal;
use session::{LEAVE_ALTERNATE_SCREEN, PUSH_KEY_FLAGS, Session, stored_run_count};

const ESCAPE: &str = "\x1b";
const CONTROL_C: &str = "\x03";
/// bash can miss the death of a stopped job, so it is asked until it knows.
const KILL_THE_JOB: &str = "kill %1; while kill -0 %1 2>&-; do sleep 0.01; done; echo killed";

#[test]
fn the_menu_leads_into_each_game_and_out() {
    let mut session = Session::neck("--seed 7");
    session.open("Battle").wait_for("Round 1").send("\r").wait_for("Live Yug wins!").send(ESCAPE);
    session.open("Weapons").wait_for("386–447").send(ESCAPE);
    assert!(!session.output().contains(PUSH_KEY_FLAGS));
    session
        .open("Giraffe")
        .wait_for("Lives 3")
        .send("\x1b[Zo\x1b[D\x1b[D\r ")
        .wait_for("Game over");
    session.send(ESCAPE).wait_for("▸ Giraffe").send("q");
    assert!(session.finish().success());
    assert!(session.output().contains(PUSH_KEY_FLAGS));
}

#[test]
fn a_signal_ends_it_as_that_signal_would_with_the_run_stored() {
    let signals = [
        (Signal::TERM, "Terminated"),
        (Signal::INT, "Interrupt"),
        (Signal::HUP, "Hangup"),
        (Signal::QUIT, "Quit"),
    ];
    std::thread::scope(|scope| {
        for (signal, name) in signals {
            scope.spawn(move || {
                let mut session = Session::scored("ulimit -c 0");
                session.process.signal(signal);
                assert!(session.finish().signal().is_some_and(|cause| cause.starts_with(name)));
                assert_eq!(stored_run_count(&session.home), 1);
            });
        }
        let mut session = Session::scored(":");
        assert!(session.send(CONTROL_C).finish().success());
        assert_eq!(stored_run_count(&session.home), 1);
    });
}

#[test]
fn a_run_that_cannot_be_kept_is_reported_after_a_signal() {
    let mut session = Session::scored("export XDG_DATA_HOME=/dev/null");
    session.process.signal(Signal::TERM);
    assert!(session.finish().signal().unwrap().starts_with("Terminated"));
    let output = session.output();
    let (_, after_screen) = output.rsplit_once(LEAVE_ALTERNATE_SCREEN).unwrap();
    assert!(after_screen.contains("neck: Runs can't be kept"), "{after_screen}");
}

#[test]
fn a_weapon_that_was_typed_is_printed_after_a_signal() {
    let mut session = Session::neck("weapons");
    session.wait_for("Barbarian").send("eClub: 3d7\r").wait_for("● Club");
    session.process.signal(Signal::TERM);
    session.finish();
    assert!(session.output().ends_with("Club: 3d7\r\n"), "{}", session.text());
}

#[test]
fn a_signal_ends_it_even_when_the_terminal_takes_no_output() {
    let mut session = Session::neck("giraffe --demo");
    session.wait_for("Score").block_output().process.signal(Signal::TERM);
    assert!(session.wait_for_exit().signal().unwrap().starts_with("Terminated"));
    assert!(!session.output().contains(LEAVE_ALTERNATE_SCREEN), "output was not blocked");
}

#[test]
fn control_z_gives_the_terminal_back_and_fg_comes_back_paused() {
    let mut session = Session::run(&["env", "PS1=ready>", "bash", "--norc", "--noediting", "-i"]);
    session.wait_for("ready>").send(&format!("{} giraffe --lives 99\n", pty::NECK));
    session.wait_for("Lives 99").send(" ").wait_for("p pause").send("\x1a").wait_for("Stopped");
    session.assert_restored();
    session.send("fg; exit\n").wait_for("Paused").send("p").wait_for("Get ready");
    assert!(session.send("q").finish().success());
}

#[test]
fn a_wrapper_script_is_stopped_and_resumed_with_the_game() {
    let wrapper = r#"sh -c '"$0"; echo wrapper ended' "$0""#;
    let script = format!("set -m; {wrapper} & wait; fg; echo parked; read; fg");
    let mut session = Session::run(&["bash", "-c", &script, pty::NECK]);
    session.select("Weapons").send("\x1a").wait_for("parked").assert_restored();
    session.send("\n").wait_for("▸ Weapons").send("q");
    assert!(session.finish().success());
    assert!(session.output().ends_with("wrapper ended\r\n"));
}

#[test]
fn it_plays_on_where_no_shell_could_resume_it() {
    for line in ["exec \"$0\"", "\"$0\"; exit"] {
        let mut session = Session::shell(line);
        session.select("Battle").process.signal(Signal::TSTP);
        session.send("\x1a").select("Weapons").send("q");
        assert!(session.finish().success());
        assert_eq!(session.output().matches(LEAVE_ALTERNATE_SCREEN).count(), 1);
    }
}

#[test]
fn a_suspended_game_can_be_killed() {
    let script = format!("set -m; \"$0\"; {KILL_THE_JOB}");
    let mut session = Session::run(&["bash", "-c", &script, pty::NECK]);
    session.wait_for("Daily").send("\x1a").wait_for("killed").assert_restored();
}

#[test]
fn a_game_in_the_background_stops_until_it_is_killed_or_brought_back() {
    // `wait` returns when the job stops.
    let script = format!(
        "set -m; \"$0\" & wait; fg; bg; wait; echo parked; read; fg; bg; wait; {KILL_THE_JOB}"
    );
    let mut session = Session::run(&["bash", "-c", &script, pty::NECK]);
    session.select("Weapons").send("\x1a").wait_for("parked");
    session.send("\n").wait_for("▸ Weapons").send("\x1a").wait_for("killed").assert_restored();
}

#[test]
fn it_ends_when_the_terminal_closes_even_if_hangups_are_ignored() {
    let mut idle = Session::shell("trap '' HUP; \"$0\"; echo $? > \"$HOME/status\"");
    idle.wait_for("quit");
    let playing = Session::scored("trap '' HUP");
    let [idle, playing] = [idle, playing].map(|Session { window, mut process, home, .. }| {
        drop(window);
        (process.child.wait().unwrap(), home)
    });
    assert_eq!(std::fs::read_to_string(idle.1.path().join("status")).unwrap(), "129\n");
    assert!(playing.0.signal().unwrap().starts_with("Hangup"));
    assert_eq!(stored_run_count(&playing.1), 1);
}

#[test]
fn a_late_release_does_not_reach_the_shell() {
    // A busy machine can hold up the release for longer than any tap, so it gets a few tries.
    let is_clean = |_| {
        let mut session =
            Session::shell("\"$0\" giraffe; echo prompt; read line; echo \"[$line]\"");
        session.wait_for("Lives").send("\x1b[113u").wait_for_output(LEAVE_ALTERNATE_SCREEN);
        // Without the wait for releases, the shell would be reading by now.
        std::thread::sleep(std::time::Duration::from_millis(30));
        session.send("\x1b[113;1:3u").wait_for("prompt").send("typed\n").finish();
        session.output().contains("[typed]")
    };
    assert!((0..5).any(is_clean));
}

#[test]
fn the_terminal_translates_the_key_after_alt_gr_or_control() {
    for modifier in ["\x1b[57453u", "\x1b[57442;5u"] {
        let mut session = Session::neck("giraffe");
        session.wait_for("Lives").send(modifier).wait_for_output("\x1b[<1u\x1b[>2u");
        session.send("x").wait_for_output(&format!("\x1b[<1u{PUSH_KEY_FLAGS}"));
        assert!(session.send(modifier).send(CONTROL_C).finish().success());
    }
}

#[test]
fn control_c_quits_in_other_scripts() {
    for letter in ['с', 'ψ', 'ב', 'ؤ', 'แ'] {
        let mut session = Session::neck("giraffe");
        session.wait_for("Lives").send(&format!("\x1b[{}::99;5u", u32::from(letter)));
        assert!(session.finish().success());
    }
}

#[test]
fn the_terminals_cursor_follows_the_caret_of_a_text_field() {
    let mut session = Session::neck("weapons");
    session.wait_for_cursor(None).send("e竜: 3d8").wait_for_cursor(Some("竜: 3d8"));
    session.send("\x1b[D").wait_for_cursor(Some("竜: 3d")).send(ESCAPE).wait_for_cursor(None);
    assert!(session.send("q").finish().success());
}

#[test]
fn alt_moves_by_words_however_it_is_sent_and_never_closes_a_field() {
    let mut session = Session::neck("weapons");
    session.wait_for_cursor(None).send("eOne two: 3").wait_for_cursor(Some("One two: 3"));
    // Alt with Up, F1 and Page Up, and then a capital with AltGr.
    session.send("\x1b\x1b[A\x1b\x1bOP\x1b\x1b[5~\x1b[260;8u").wait_for_cursor(Some("two: 3Ą"));
    for (left, right) in
        [("\x1bb", "\x1bf"), ("\x1b\x1b[D", "\x1b\x1b[C"), ("\x1b[1;3D", "\x1b[1;3C")]
    {
        session.send(left).send(left).wait_for_cursor(Some("One "));
        session.send(right).send(right).wait_for_cursor(Some("One two: 3Ą"));
    }
    assert!(session.send(CONTROL_C).finish().success());
}

#[test]
fn every_screen_survives_every_size() {
    for (arguments, text) in
        [("", "Daily"), ("battle", "Odds"), ("weapons", "Barbarian"), ("giraffe --demo", "Score")]
    {
        let mut session = Session::neck(arguments);
        session.wait_for(text).resize(0, 0).resize(1, 1).resize(79, 24).wait_for("Needs 80×23");
        session
            .resize(500, 200)
            .wait_for(text)
            .resize(30, 200)
            .wait_for("Needs")
            .resize(80, 23)
            .wait_for(text);
        assert!(session.send("q").finish().success());
    }
}

#[test]
fn a_large_paste_and_a_burst_of_keys_are_taken_whole() {
    let mut session = Session::neck("");
    session.wait_for("quit").send(&format!("\x1b[200~{}\x1b[201~", "q\r".repeat(100_000)));
    session.send(&"x".repeat(3000)).select("Weapons");
    assert!(session.send("q").finish().success());
}

#[test]
fn half_an_escape_sequence_does_not_stop_the_clock() {
    let mut session = Session::neck("battle");
    session.wait_for("Odds").send("\x1b[1;").wait_for("Round 1").send("2Aq");
    assert!(session.finish().success());
}

#[test]
fn control_c_works_during_long_work() {
    // One thread makes it a few seconds' work on any machine.
    let command = "RAYON_NUM_THREADS=1 exec \"$0\" weapons --trials 300000000";
    let mut session = Session::shell(command);
    assert!(!session.wait_for("300,000,000 trials").text().contains("trials · seed"));
    assert!(session.send(CONTROL_C).finish().success());
    let mut session = Session::shell(&format!("{command} --json"));
    let status = session.wait_for("of 300,000,000 trials").send(CONTROL_C).wait_for_exit();
    assert!(status.signal().unwrap().starts_with("Interrupt"));
}

#[test]
fn a_dumb_terminal_gets_text_or_a_reason() {
    let mut session =
        Session::shell("export TERM=dumb; \"$0\" weapons | cat; \"$0\" battle; \"$0\" giraffe");
    assert_eq!(session.wait_for_exit().exit_code(), 1);
    let output = session.output();
    assert!(
        output.contains("WEAPONS TEST") && output.contains("Round 1") && !output.contains('\x1b')
    );
    assert!(output.contains("needs a full-screen terminal, and TERM is dumb"));
}

#[test]
fn redirected_input_is_not_taken_for_keys() {
    let mut session = Session::shell("echo q | \"$0\"");
    assert!(session.select("Weapons").send("q").finish().success());
}

#[test]
fn no_color_sends_no_colour_and_flags_win_over_the_file() {
    let mut session = Session::shell("NO_COLOR=1 \"$0\" giraffe");
    session.wait_for("Lives").send("q").finish();
    assert!(!session.output().contains("8;2;") && !session.output().contains("8;5;"));

    let mut session = Session::shell(
        "for d in .config Library/Preferences; do mkdir -p \"$HOME/$d/neck-and-neck\"; \
         printf 'colours = 256\\ncontrol = \"toggle\"\\n' > \"$HOME/$d/neck-and-neck/settings.toml\"; done; \
         \"$0\" giraffe --hold",
    );
    session.wait_for("Hold Space").send("q").finish();
    assert!(session.output().contains("8;5;") && !session.output().contains("8;2;"));
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_sound_server_it_says_so_once_and_plays_on() {
    let mut session = Session::neck("--sound");
    session.wait_for("without sound").send("mm").open("Weapons").wait_for("Barbarian");
    assert!(!session.text().contains("without sound"));
    assert!(session.send("q").finish().success());
    assert!(!session.text().contains("without sound"));
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_cookie_the_sound_server_is_sent_one_of_zeros_and_its_refusal_is_named() {
    use std::{io::Read, os::unix::net::UnixListener, thread};

    let mut session = Session::shell("unset PULSE_COOKIE; exec \"$0\"");
    let listener = UnixListener::bind(pty::sound_socket(session.home.path())).unwrap();
    let server = thread::spawn(move || {
        let mut client = listener.accept().unwrap().0;
        // A packet's header has 20 bytes, and starts with the length of the rest.
        let mut header = [[0; 4]; 5];
        client.read_exact(header.as_flattened_mut()).unwrap();
        let mut greeting = Vec::new();
        client.take(u32::from_be_bytes(header[0]).into()).read_to_end(&mut greeting).unwrap();
        greeting
    });
    session.wait_for("Daily").send("m").wait_for("refuses the connection");
    let length_and_cookie = [&256_u32.to_be_bytes()[..], &[0; 256]].concat();
    assert!(server.join().unwrap().ends_with(&length_and_cookie));
    assert!(session.send("q").finish().success());
}

#[test]
fn a_copy_in_tmux_says_how_to_allow_it() {
    let mut session = Session::shell("TERM=tmux exec \"$0\" giraffe --daily --classic --lives 1");
    session.wait_for("Hold Space").send(" ").wait_for("c copy").send("c");
    session.wait_for_output("\x1b]52;c;").wait_for("set-clipboard on");
    assert!(session.send("q").finish().success());
}

#[test]
fn rolls_typed_at_the_terminal_end_with_one_control_d() {
    let mut session = Session::neck("check 2d6");
    assert!(session.send("7 8\n\x04").wait_for("2 rolls").wait_for_exit().success());
}
