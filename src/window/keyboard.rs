//! Turns key events into requests, on any keyboard layout.

use std::cell::RefCell;
use std::rc::Rc;

use minifb::{InputCallback, Key};

use super::request::WindowRequest;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum KeyEvent {
    Down(Key),
    Up(Key),
    Typed(char),
}

/// Queues events as they arrive, because polling would miss a quick tap.
#[derive(Clone, Default)]
struct KeyEventQueue(Rc<RefCell<Vec<KeyEvent>>>);

impl InputCallback for KeyEventQueue {
    fn add_char(&mut self, code: u32) {
        self.0
            .borrow_mut()
            .extend(char::from_u32(code).map(KeyEvent::Typed));
    }

    fn set_key_state(&mut self, key: Key, is_down: bool) {
        let event = if is_down {
            KeyEvent::Down
        } else {
            KeyEvent::Up
        };
        self.0.borrow_mut().push(event(key));
    }
}

#[derive(Default)]
pub(super) struct Keyboard {
    queue: KeyEventQueue,
    /// The Ctrl and Cmd keys that are down.
    modifiers: Vec<Key>,
}

impl Keyboard {
    pub fn callback(&self) -> Box<dyn InputCallback> {
        Box::new(self.queue.clone())
    }

    /// The requests since the last call.
    pub fn requests(&mut self) -> Vec<WindowRequest> {
        let events = self.queue.0.take();
        (0..events.len())
            .filter_map(|index| self.interpret(&events, index))
            .collect()
    }

    /// Interprets the event at `index`.
    ///
    /// The typed character takes priority, so that letters and digits follow the layout. The
    /// physical key counts only if it typed no ASCII, as on a Cyrillic layout or on the keypad
    /// without Num Lock.
    fn interpret(&mut self, events: &[KeyEvent], index: usize) -> Option<WindowRequest> {
        let is_modifier = |key| {
            matches!(
                key,
                Key::LeftCtrl | Key::RightCtrl | Key::LeftSuper | Key::RightSuper
            )
        };
        match events[index] {
            KeyEvent::Up(key) => self.modifiers.retain(|&held| held != key),
            KeyEvent::Down(key) if is_modifier(key) => self.modifiers.push(key),
            KeyEvent::Typed(character) => return self.for_character(character),
            KeyEvent::Down(key) => {
                // Some platforms send the character before its key, and some after.
                let mut neighbours = events.iter().take(index + 2).skip(index.saturating_sub(1));
                let was_typed = neighbours
                    .any(|event| matches!(event, KeyEvent::Typed(typed) if typed.is_ascii()));
                let label = label(key).filter(|_| !was_typed);
                return for_key(key).or_else(|| self.for_character(label?));
            }
        }
        None
    }

    fn for_character(&self, character: char) -> Option<WindowRequest> {
        WindowRequest::from_character(character, !self.modifiers.is_empty())
    }
}

/// The request bound to a key that types no character.
fn for_key(key: Key) -> Option<WindowRequest> {
    WindowRequest::from_key_name(match key {
        Key::Escape => "Esc",
        Key::Tab => "Tab",
        Key::F1 => "?",
        Key::PageUp => "PgUp",
        Key::PageDown => "PgDn",
        Key::Up => "↑",
        Key::Down => "↓",
        Key::Left => "←",
        Key::Right => "→",
        Key::Delete | Key::Backspace => "Delete",
        Key::Enter | Key::NumPadEnter => "Enter",
        _ => return None,
    })
}

/// The character on a letter key or a keypad digit.
fn label(key: Key) -> Option<char> {
    let in_range = |first: Key, last: Key, label: u8| {
        (first..=last)
            .contains(&key)
            .then(|| char::from(label + (key as u8 - first as u8)))
    };
    in_range(Key::A, Key::Z, b'a').or_else(|| in_range(Key::NumPad0, Key::NumPad9, b'0'))
}

#[cfg(test)]
mod tests {
    use super::KeyEvent::{Down, Typed, Up};
    use super::*;
    use crate::board::Digit;
    use crate::session::Action;

    fn requests(events: &[KeyEvent]) -> Vec<WindowRequest> {
        let mut keyboard = Keyboard::default();
        keyboard.queue.0.replace(events.to_vec());
        keyboard.requests()
    }

    #[test]
    fn each_way_of_typing_a_digit_types_it_once() {
        let five = WindowRequest::from(Action::Type(Digit::new(5).unwrap()));
        let ways: [&[KeyEvent]; 6] = [
            &[Down(Key::Key5), Typed('5'), Up(Key::Key5)],
            &[Down(Key::LeftShift), Typed('5')],
            &[Down(Key::NumPad5), Typed('5')],
            &[Typed('5'), Down(Key::NumPad5)],
            &[Down(Key::NumPad5), Up(Key::NumPad5)],
            &[Typed('５')],
        ];
        for events in ways {
            assert_eq!(requests(events), [five], "{events:?}");
        }
    }

    #[test]
    fn letters_follow_latin_layouts_and_fall_back_to_physical_keys() {
        let azerty_a = requests(&[Down(Key::Q), Typed('a')]);
        assert_eq!(azerty_a, [WindowRequest::from(Action::ToggleAnswer)]);
        let cyrillic = requests(&[Down(Key::H), Typed('р')]);
        assert_eq!(cyrillic, [WindowRequest::from(Action::Hint)]);
    }

    #[test]
    fn pasting_needs_its_modifier_and_happens_once() {
        for typed in [Typed('\u{16}'), Typed('v'), Up(Key::V)] {
            let events = [Down(Key::LeftCtrl), Down(Key::V), typed];
            assert_eq!(requests(&events), [WindowRequest::Paste]);
        }
        let released = [
            Down(Key::LeftCtrl),
            Up(Key::LeftCtrl),
            Down(Key::V),
            Typed('v'),
        ];
        assert_eq!(requests(&released), []);
    }
}
