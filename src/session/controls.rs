//! Queries that let a front end enable only the buttons that would do something.

#[cfg(any(feature = "web", test))]
use super::game::Controls;
use super::game::{Game, Overlay};

/// How far the player has paged through a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HintProgress {
    /// The current page, counted from 1.
    pub page: usize,
    pub pages: usize,
    /// Whether the hint can be applied. One that points out a mistake cannot.
    pub can_apply: bool,
    /// Whether the current page has a chain that can be shown link by link.
    pub has_chain: bool,
}

impl Game {
    pub fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo_stack.is_empty()
    }

    /// Returns `None` unless a hint is shown.
    pub fn hint_progress(&self) -> Option<HintProgress> {
        let Overlay::Hint { pages, current } = &self.overlay else {
            return None;
        };
        Some(HintProgress {
            page: current + 1,
            pages: pages.len(),
            can_apply: pages
                .iter()
                .any(|page| page.placement.is_some() || !page.eliminated.is_empty()),
            has_chain: !pages[*current].stages.is_empty(),
        })
    }
}

/// Only the web page needs these.
#[cfg(any(feature = "web", test))]
impl Game {
    /// Makes the game's messages refer to buttons instead of keys.
    pub fn with_buttons(self) -> Self {
        Self {
            controls: Controls::Buttons,
            ..self
        }
    }

    pub fn deselect(&mut self) {
        self.selected = None;
    }

    pub fn is_for_play(&self) -> bool {
        self.for_play
    }
}
