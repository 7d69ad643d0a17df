//! From key events to commands, on any keyboard layout.

use std::cell::RefCell;
use std::rc::Rc;

use minifb::{InputCallback, Key};

use super::viewer::View;
use crate::board::Digit;
use crate::game::{Action, Direction};

/// What the user asks of the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    View(View),
    Paste,
    Save,
    Close,
}

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        Self::View(View::Play(action))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Event {
    Down(Key),
    Up(Key),
    Typed(char),
}

/// Gathers events as they come, because polling misses a quick tap.
#[derive(Clone, Default)]
struct Inbox(Rc<RefCell<Vec<Event>>>);

impl InputCallback for Inbox {
    fn add_char(&mut self, code: u32) {
        self.0
            .borrow_mut()
            .extend(char::from_u32(code).map(Event::Typed));
    }

    fn set_key_state(&mut self, key: Key, is_down: bool) {
        let event = if is_down { Event::Down } else { Event::Up };
        self.0.borrow_mut().push(event(key));
    }
}

#[derive(Default)]
pub(super) struct Keyboard {
    inbox: Inbox,
    /// The Ctrl and Cmd keys that are down.
    modifiers: Vec<Key>,
}

impl Keyboard {
    pub fn callback(&self) -> Box<dyn InputCallback> {
        Box::new(self.inbox.clone())
    }

    /// The commands since the last call.
    pub fn commands(&mut self) -> Vec<Command> {
        let events = self.inbox.0.take();
        (0..events.len())
            .filter_map(|nth| self.interpret(&events, nth))
            .collect()
    }

    /// Letters and digits are taken as typed, so that they follow the layout. The key itself
    /// counts only if it typed nothing of use: a Cyrillic letter, or the keypad without Num Lock.
    fn interpret(&mut self, events: &[Event], nth: usize) -> Option<Command> {
        let is_modifier = |key| {
            matches!(
                key,
                Key::LeftCtrl | Key::RightCtrl | Key::LeftSuper | Key::RightSuper
            )
        };
        match events[nth] {
            Event::Up(key) => self.modifiers.retain(|&held| held != key),
            Event::Down(key) if is_modifier(key) => self.modifiers.push(key),
            Event::Typed(character) => return self.for_character(character),
            Event::Down(key) => {
                // Some platforms send the character before its key, and some after.
                let mut neighbours = events.iter().take(nth + 2).skip(nth.saturating_sub(1));
                let was_typed =
                    neighbours.any(|event| matches!(event, Event::Typed(c) if c.is_ascii()));
                let label = label(key).filter(|_| !was_typed);
                return for_key(key).or_else(|| self.for_character(label?));
            }
        }
        None
    }

    fn for_character(&self, character: char) -> Option<Command> {
        const CTRL_V: char = '\u{16}';
        const CTRL_Z: char = '\u{1a}';
        let is_shortcut = !self.modifiers.is_empty();
        Some(Command::from(match character.to_ascii_lowercase() {
            CTRL_V => return Some(Command::Paste),
            'v' if is_shortcut => return Some(Command::Paste),
            'q' => return Some(Command::Close),
            's' => return Some(Command::Save),
            '?' | '？' => return Some(Command::View(View::ToggleKeys)),
            'z' if is_shortcut => Action::Undo,
            'u' | CTRL_Z => Action::Undo,
            'h' => Action::Hint,
            'k' => Action::Check,
            'n' => Action::ToggleNotes,
            'm' => Action::ToggleMap,
            'f' => Action::Fill,
            'a' => Action::ToggleAnswer,
            '0' | '.' => Action::Delete,
            // As a Japanese input method types them.
            wide @ '１'..='９' => Action::Type(Digit::new((wide as u32 - '０' as u32) as u8)?),
            other => Action::Type(Digit::from_char(other)?),
        }))
    }
}

/// The command of a key that types nothing.
fn for_key(key: Key) -> Option<Command> {
    Some(Command::View(match key {
        Key::Escape => return Some(Command::Close),
        Key::Tab => View::ToggleOriginal,
        Key::F1 => View::ToggleKeys,
        Key::PageUp => View::PreviousPage,
        Key::PageDown => View::NextPage,
        Key::Up => View::Play(Action::Move(Direction::Up)),
        Key::Down => View::Play(Action::Move(Direction::Down)),
        Key::Left => View::Play(Action::Move(Direction::Left)),
        Key::Right => View::Play(Action::Move(Direction::Right)),
        Key::Delete | Key::Backspace => View::Play(Action::Delete),
        Key::Enter | Key::NumPadEnter => View::Play(Action::Confirm),
        _ => return None,
    }))
}

/// What is printed on a letter key or a keypad digit.
fn label(key: Key) -> Option<char> {
    let among = |first: Key, last: Key, label: u8| {
        (first..=last)
            .contains(&key)
            .then(|| char::from(label + (key as u8 - first as u8)))
    };
    among(Key::A, Key::Z, b'a').or_else(|| among(Key::NumPad0, Key::NumPad9, b'0'))
}

#[cfg(test)]
mod tests {
    use super::Event::{Down, Typed, Up};
    use super::*;

    fn commands(events: &[Event]) -> Vec<Command> {
        let mut keyboard = Keyboard::default();
        keyboard.inbox.0.replace(events.to_vec());
        keyboard.commands()
    }

    #[test]
    fn each_way_of_typing_a_digit_types_it_once() {
        let five = Command::from(Action::Type(Digit::new(5).unwrap()));
        let ways: [&[Event]; 6] = [
            &[Down(Key::Key5), Typed('5'), Up(Key::Key5)],
            &[Down(Key::LeftShift), Typed('5')],
            &[Down(Key::NumPad5), Typed('5')],
            &[Typed('5'), Down(Key::NumPad5)],
            &[Down(Key::NumPad5), Up(Key::NumPad5)],
            &[Typed('５')],
        ];
        for events in ways {
            assert_eq!(commands(events), [five], "{events:?}");
        }
    }

    #[test]
    fn letters_follow_a_latin_layout_and_the_keys_of_any_other() {
        let azerty_a = commands(&[Down(Key::Q), Typed('a')]);
        assert_eq!(azerty_a, [Command::from(Action::ToggleAnswer)]);
        let cyrillic = commands(&[Down(Key::H), Typed('р')]);
        assert_eq!(cyrillic, [Command::from(Action::Hint)]);
    }

    #[test]
    fn pasting_needs_its_modifier_and_happens_once() {
        for typed in [Typed('\u{16}'), Typed('v'), Up(Key::V)] {
            let events = [Down(Key::LeftCtrl), Down(Key::V), typed];
            assert_eq!(commands(&events), [Command::Paste]);
        }
        let released = [
            Down(Key::LeftCtrl),
            Up(Key::LeftCtrl),
            Down(Key::V),
            Typed('v'),
        ];
        assert_eq!(commands(&released), []);
    }
}
