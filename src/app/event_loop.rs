//! The one event loop. It sleeps until something happens, or until the next frame is due.

use std::{
    io,
    time::{Duration, Instant},
};

use super::{App, Command};
use crate::terminal::{Event, Terminal, signals};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// A terminal that has taken no output for this long is stuck, not just slow.
const STUCK: Duration = Duration::from_secs(1);

/// Why the loop ended.
enum Exit {
    Quit,
    Signal(i32),
    Closed,
}

/// Runs an app in the terminal until it quits, and gives the terminal back as it was.
pub fn run(open: impl FnOnce(crate::ui::Waker) -> App) -> io::Result<()> {
    let mut terminal = Terminal::open()?;
    let mut app = open(terminal.waker());
    let exit = drive(&mut app, &mut terminal);
    let farewell = app.close();
    match exit {
        Ok(Exit::Signal(_) | Exit::Closed) => terminal.close_quickly(),
        _ => drop(terminal),
    }
    match exit? {
        Exit::Quit => farewell.print(),
        Exit::Signal(signal) => {
            signals::exit_by_signal(signal);
            Ok(())
        }
        Exit::Closed => {
            signals::exit_by_hangup();
            Err(io::Error::other("the terminal has closed"))
        }
    }
}

/// Draws a frame if one is needed. While the terminal is still taking one, later ones are dropped.
fn show(app: &mut App, terminal: &mut Terminal) -> io::Result<()> {
    if app.needs_drawing && terminal.is_ready() {
        app.needs_drawing = false;
        terminal.report_releases(app.wants_releases());
        terminal.draw(app.window, |buffer| app.draw(buffer))?;
    }
    Ok(())
}

fn drive(app: &mut App, terminal: &mut Terminal) -> io::Result<Exit> {
    let started = Instant::now();
    let mut next_frame = started;
    // The first frame goes out before anything else is set up.
    app.resize(Terminal::area());
    app.commands.clear();
    show(app, terminal)?;
    terminal.listen(app.window);
    loop {
        let now = Instant::now();
        if let Some(since) = terminal.blocked_since().filter(|&since| now > since + STUCK) {
            app.stall(since - started, now - started);
        }
        if !app.is_moving() || now >= next_frame {
            app.advance(now - started);
            // Frames keep to their beat, but those that were missed are not made up for.
            next_frame =
                if now >= next_frame + FRAME || now < next_frame { now } else { next_frame }
                    + FRAME;
        }
        for command in std::mem::take(&mut app.commands) {
            match command {
                Command::Ring => terminal.ring_bell(),
                Command::Redraw => terminal.invalidate_frame(),
                Command::Suspend => terminal.suspend(),
                Command::Quit => return Ok(Exit::Quit),
            }
        }
        show(app, terminal)?;

        // Whatever has already arrived is handled before the next frame, within a frame's time.
        let mut deadline = app.is_moving().then_some(next_frame);
        let mut first_arrival = None;
        while let Some(event) = terminal.next_event(deadline) {
            match event {
                Event::Input(input, at) => {
                    app.handle(&input, at.saturating_duration_since(started));
                }
                Event::Woken => {}
                Event::Suspend => app.suspend(),
                Event::Continued => {
                    terminal.resume()?;
                    app.interrupt();
                    app.resize(Terminal::area());
                }
                Event::Terminate(signal) => return Ok(Exit::Signal(signal)),
                Event::Closed => return Ok(Exit::Closed),
            }
            let arrived = *first_arrival.get_or_insert_with(Instant::now);
            if arrived.elapsed() > FRAME
                || app.commands.iter().any(|&command| command != Command::Redraw)
            {
                break;
            }
            deadline = Some(arrived);
        }
    }
}
