//! Everything that can wake the event loop.

use std::{
    sync::mpsc::Sender,
    thread,
    time::{Duration, Instant},
};

use crossterm::event::{Event as Input, KeyCode, KeyEvent, KeyModifiers};

use super::windows_keys::WindowsKeys;

/// How long to wait after Esc for the rest of a sequence. It has been read already, if there is
/// any, but crossterm hands over nothing when it is given no time at all.
const SEQUENCE_TIMEOUT: Duration = Duration::from_millis(5);

/// One reason for the loop to wake.
#[derive(Debug)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
pub enum Event {
    /// A key, click, paste, resize or change of focus, and when it was read.
    Input(Input, Instant),
    /// Background work has something to report.
    Woken,
    /// SIGTSTP asked the process to suspend itself.
    Suspend,
    /// The process goes on after being stopped.
    Continued,
    /// The process was told to end, by this signal.
    Terminate(i32),
    /// The terminal was closed.
    Closed,
}

/// Starts a thread that reads the terminal and sends its input to `events`. It needs a thread,
/// since half an escape sequence blocks a read. `known_size` is the size that was last drawn.
pub fn forward(events: Sender<Event>, known_size: (u16, u16)) {
    #[cfg(unix)]
    super::hangup::forward(events.clone());
    thread::spawn(move || {
        // crossterm detects resizes only from its first poll on, so one may have been missed.
        let _ = crossterm::event::poll(Duration::ZERO);
        if let Some((columns, rows)) =
            crossterm::terminal::size().ok().filter(|&size| size != known_size)
        {
            let _ = events.send(Event::Input(Input::Resize(columns, rows), Instant::now()));
        }
        let mut windows_keys = WindowsKeys::default();
        while let Ok(first) = crossterm::event::read() {
            let at = Instant::now();
            let inputs = if cfg!(windows) {
                windows_keys.mend(first, read_within)
            } else {
                join_alt_sequence(first, std::iter::from_fn(|| read_within(SEQUENCE_TIMEOUT)))
            };
            for input in inputs {
                let _ = events.send(Event::Input(input, at));
            }
        }
        let _ = events.send(Event::Closed);
    });
}

fn read_within(timeout: Duration) -> Option<Input> {
    crossterm::event::poll(timeout).ok()?.then(crossterm::event::read)?.ok()
}

/// Some terminals send Alt and a special key as Esc before that key's sequence: `ESC ESC [ A` is
/// Alt+Up. crossterm reads that as Esc and typed characters. This makes them an arrow again, drops
/// any other such sequence, and gives all other input as it came.
fn join_alt_sequence(first: Input, following: impl Iterator<Item = Input>) -> Vec<Input> {
    let mut inputs = vec![first];
    if inputs[0] != Input::Key(KeyCode::Esc.into()) {
        return inputs;
    }
    let with_alt = |code| vec![Input::Key(KeyEvent::new(code, KeyModifiers::ALT))];
    for (position, input) in following.enumerate() {
        let typed = input.as_key_press_event().and_then(|key| key.code.as_char());
        inputs.push(input);
        match (position, typed) {
            (0, Some('[' | 'O')) | (1.., Some('0'..='9' | ';')) => {}
            (0, _) | (_, None) => break,
            (_, Some('A')) => return with_alt(KeyCode::Up),
            (_, Some('B')) => return with_alt(KeyCode::Down),
            (_, Some('C')) => return with_alt(KeyCode::Right),
            (_, Some('D')) => return with_alt(KeyCode::Left),
            _ => return Vec::new(),
        }
    }
    inputs
}
