//! The terminal modes that the arcade switches on, and how they are restored.

use std::{
    io::{self, Write},
    panic, process,
    sync::atomic::{AtomicU8, Ordering},
};

use crossterm::{
    cursor::{Hide, Show},
    event::{
        DisableBracketedPaste, DisableFocusChange, EnableBracketedPaste, EnableFocusChange,
        KeyboardEnhancementFlags, PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
    },
    queue,
    style::ResetColor,
    terminal::{self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen},
};

/// The keyboard flags that are pushed. The panic hook needs to know, so they are global.
static KEYBOARD_FLAGS: AtomicU8 = AtomicU8::new(0);

pub fn enter_raw_mode() -> io::Result<()> {
    // crossterm does nothing if it believes that raw mode is still on.
    leave_raw_mode();
    terminal::enable_raw_mode()
}

/// The bytes that switch on the alternate screen, and the reports of pastes, focus and the mouse.
pub fn enter_sequence() -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    queue!(bytes, EnterAlternateScreen, Hide, DisableLineWrap)?;
    queue!(bytes, EnableBracketedPaste, EnableFocusChange)?;
    report_mouse(&mut bytes, true)?;
    Ok(bytes)
}

/// The bytes that replace the kitty keyboard flags: they pop any that were pushed, and push these
/// unless they are empty.
pub fn set_keyboard_flags(flags: KeyboardEnhancementFlags) -> Vec<u8> {
    let mut bytes = Vec::new();
    let pushed = KEYBOARD_FLAGS.swap(flags.bits(), Ordering::Relaxed);
    // Windows refuses both commands, and reports releases unasked.
    if pushed != flags.bits() && pushed != 0 {
        let _ = queue!(bytes, PopKeyboardEnhancementFlags);
    }
    if pushed != flags.bits() && !flags.is_empty() {
        let _ = queue!(bytes, PushKeyboardEnhancementFlags(flags));
    }
    bytes
}

/// The bytes that undo every mode but raw mode.
pub fn restore_sequence() -> Vec<u8> {
    let mut bytes = set_keyboard_flags(KeyboardEnhancementFlags::empty());
    let _ = report_mouse(&mut bytes, false);
    let _ = queue!(bytes, DisableFocusChange, DisableBracketedPaste);
    let _ = queue!(bytes, ResetColor, EnableLineWrap, Show, LeaveAlternateScreen);
    bytes
}

/// Leaves raw mode. It fails only when the terminal is gone, and then nothing is left to undo.
pub fn leave_raw_mode() {
    let _ = terminal::disable_raw_mode();
}

/// Makes a panic on any thread restore the terminal, print its message and end the process.
pub fn restore_on_panic() {
    let print_message = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        // The lock is kept to the end, so that no late frame is written after this.
        let mut output = io::stdout().lock();
        let _ = output.write_all(&restore_sequence()).and_then(|()| output.flush());
        leave_raw_mode();
        print_message(panic);
        process::exit(1);
    }));
}

/// Asks for presses and releases alone: crossterm's own command reports every motion as well.
#[cfg(unix)]
fn report_mouse(bytes: &mut Vec<u8>, wanted: bool) -> io::Result<()> {
    bytes.write_all(if wanted { b"\x1b[?1000h\x1b[?1006h" } else { b"\x1b[?1006l\x1b[?1000l" })
}

#[cfg(not(unix))]
fn report_mouse(bytes: &mut Vec<u8>, wanted: bool) -> io::Result<()> {
    use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
    if wanted { queue!(bytes, EnableMouseCapture) } else { queue!(bytes, DisableMouseCapture) }
}

#[cfg(all(test, unix))]
mod tests {
    use std::{env, io::Read};

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    /// No input makes the arcade panic, so this test runs itself again in a terminal and does.
    #[test]
    fn a_panic_leaves_the_terminal_as_it_was() {
        if env::var_os("PANIC_IN_TERMINAL").is_some() {
            let _terminal = crate::terminal::Terminal::open().unwrap();
            panic!("on purpose");
        }
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let before = pair.master.get_termios();
        let mut command = CommandBuilder::new(env::current_exe().unwrap());
        command.args(["a_panic_leaves_the_terminal_as_it_was", "--nocapture"]);
        command.env("PANIC_IN_TERMINAL", "1");
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut output = String::new();
        pair.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();

        let (screen, message) = output.rsplit_once("\x1b[?1049l").unwrap();
        assert!(screen.contains("\x1b[?25h") && screen.contains("\x1b[?1000l"));
        assert!(message.contains("on purpose") && !message.contains("\x1b[?1049h"));
        assert_eq!((child.wait().unwrap().exit_code(), pair.master.get_termios()), (1, before));
    }
}
