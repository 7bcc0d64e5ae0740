//! From the terminal's events to the few kinds of input that screens know.

use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use crate::ui::Input;

/// The input that an event is, if it is one. Windows sends a release for every press, and so
/// does the kitty protocol; they become [`Input::KeyUp`], on which no binding acts.
pub fn translate(event: &Event) -> Option<Input> {
    match event {
        Event::Key(key) if key.kind == KeyEventKind::Release => Some(Input::KeyUp(key.code)),
        Event::Key(key) if matches!(key.code, KeyCode::Modifier(_)) => None,
        Event::Key(key) => Some(Input::Key(*key)),
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Some(Input::Click(Position::new(mouse.column, mouse.row)))
            }
            MouseEventKind::Up(MouseButton::Left) => Some(Input::ClickUp),
            MouseEventKind::ScrollUp => Some(Input::Key(KeyCode::Up.into())),
            MouseEventKind::ScrollDown => Some(Input::Key(KeyCode::Down.into())),
            _ => None,
        },
        Event::Paste(text) => Some(Input::Paste(text.clone())),
        Event::FocusGained | Event::FocusLost | Event::Resize(..) => None,
    }
}

/// The letter that was pressed with Ctrl. Under the kitty protocol a Russian layout gives its own
/// letters for those keys.
pub fn control_letter(input: &Input) -> Option<char> {
    let Input::Key(key) = input else { return None };
    let letter = key.code.as_char().filter(|_| key.modifiers.contains(KeyModifiers::CONTROL))?;
    Some(match crate::text::fold(letter) {
        'с' => 'c',
        'я' => 'z',
        'д' => 'l',
        other => other,
    })
}
