//! The one event loop: wait, update, render.

use std::{
    io::{self, Write},
    sync::mpsc,
    thread,
    time::Duration,
};

use ratatui::widgets::Widget;

use super::{
    App, InputMode, Launch, LoopCommand, Notice, command::output, pacer::FramePacer,
    settings::SOUND,
};
use crate::{
    sound::Player,
    terminal::{self, Terminal, signals},
    text,
    ui::Event,
};

/// How long the last lines may take to print after a signal.
const PRINT_TIMEOUT: Duration = Duration::from_millis(200);

/// Why the loop ended.
enum Exit {
    Quit,
    Signal(i32),
    TerminalClosed,
}

/// Runs the arcade in the terminal until it quits, and gives the terminal back as it was.
pub fn run(launch: Launch) -> io::Result<()> {
    let mut terminal = Terminal::open()?;
    let mut app = App::new(launch, terminal.waker());
    let exit = event_loop(&mut app, &mut terminal);
    app.close();
    match exit {
        Ok(Exit::Signal(_) | Exit::TerminalClosed) => terminal.close_quickly(),
        _ => drop(terminal),
    }
    let printed = print_on_exit(&app, matches!(exit, Ok(Exit::Quit)));
    match exit? {
        Exit::Quit => printed,
        Exit::Signal(signal) => {
            signals::exit_by_signal(signal);
            Ok(())
        }
        Exit::TerminalClosed => {
            signals::exit_by_hangup();
            Err(io::Error::other("the terminal has closed"))
        }
    }
}

/// Prints the notices that were not dismissed, such as that a run could not be kept, and then the
/// games' own lines. Unless `may_wait`, it soon gives up: a terminal that takes no output must not
/// keep a signal from ending the process.
fn print_on_exit(app: &App, may_wait: bool) -> io::Result<()> {
    let notices: Vec<String> = app.notices.waiting().map(|text| format!("neck: {text}")).collect();
    let lines = app.lines_on_exit();
    let (done, printed) = mpsc::channel();
    thread::spawn(move || {
        let _ = notices.iter().try_for_each(|notice| writeln!(io::stderr(), "{notice}"));
        done.send(output::lines(lines))
    });
    printed.recv_timeout(if may_wait { Duration::MAX } else { PRINT_TIMEOUT }).unwrap_or(Ok(()))
}

fn event_loop(app: &mut App, terminal: &mut Terminal) -> io::Result<Exit> {
    let mut pacer = FramePacer::start();
    app.resize(Terminal::area());
    app.commands.clear();
    render_frame(app, terminal)?;
    terminal.listen(app.window);
    let waker = terminal.waker();
    let mut player = Player::start(move || waker.wake());
    update_player(app, &mut player);
    loop {
        while let Some(event) = terminal.next_event(pacer.deadline(app.top().is_animating())) {
            match event {
                terminal::Event::Input(input, at) => app.handle(&input, pacer.time_at(at)),
                terminal::Event::Woken => {}
                terminal::Event::Suspend => app.suspend(),
                terminal::Event::Continued => resume(app, terminal)?,
                terminal::Event::Terminate(signal) => return Ok(Exit::Signal(signal)),
                terminal::Event::Closed => return Ok(Exit::TerminalClosed),
            }
            let must_act = app.commands.iter().any(|command| *command != LoopCommand::Redraw);
            if must_act || !pacer.has_time_for_more() {
                break;
            }
        }
        if let Some(now) = pacer.tick(app.top().is_animating()) {
            app.tick(now);
        }
        if let Some(since) = pacer.stalled_since(terminal.blocked_since()) {
            app.dispatch(&Event::Stalled { since });
        }
        update_player(app, &mut player);
        for command in std::mem::take(&mut app.commands) {
            match command {
                LoopCommand::Copy(text) => copy(&text, app, terminal),
                LoopCommand::RingBell => terminal.ring_bell(),
                LoopCommand::Play(cue) => player.play(cue),
                LoopCommand::Redraw => terminal.invalidate_frame(),
                LoopCommand::Suspend => terminal.suspend(),
                LoopCommand::Quit => return Ok(Exit::Quit),
            }
        }
        render_frame(app, terminal)?;
    }
}

/// Renders a frame, unless the terminal is still taking the last. An unchanged one writes nothing.
fn render_frame(app: &App, terminal: &mut Terminal) -> io::Result<()> {
    if terminal.is_ready() {
        terminal.report_releases(app.top().input_mode() == InputMode::Holds);
        terminal.render(app.window, |buffer| app.render(app.window, buffer))?;
    }
    Ok(())
}

/// Switches the player as the settings say, and gives notice if it fails.
fn update_player(app: &mut App, player: &mut Player) {
    player.switch(app.context.settings.is_on(&SOUND));
    while let Some(error) = player.take_error() {
        let cause = text::printable(&error.to_string());
        app.notices.add(Notice::Once(format!("Playing on without sound: {cause}")));
    }
}

/// Copies `text`. tmux silently drops it unless it has been told otherwise, so there it gives
/// advice.
fn copy(text: &str, app: &mut App, terminal: &mut Terminal) {
    terminal.copy(text);
    if terminal::is_tmux() {
        let advice = "If nothing was copied, allow it with: tmux set -g set-clipboard on";
        app.notices.add(Notice::Once(advice.into()));
    }
}

/// Carries on after the process was stopped. The window may have changed meanwhile.
fn resume(app: &mut App, terminal: &mut Terminal) -> io::Result<()> {
    terminal.resume()?;
    app.dispatch(&Event::Interrupted);
    app.resize(Terminal::area());
    Ok(())
}
