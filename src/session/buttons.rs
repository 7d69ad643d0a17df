//! What a front end with buttons must know, to offer only those that would do something.

use super::game::{Game, Overlay};

/// How far a hint has been read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct HintProgress {
    /// The page on show, counted from 1.
    pub page: usize,
    pub pages: usize,
    /// Whether it leads to a step that can be taken, and not to a mistake.
    pub has_step: bool,
    /// Whether the page on show can be walked link by link.
    pub has_chain: bool,
}

#[cfg(any(feature = "web", test))]
impl Game {
    /// The same game, with sentences that name buttons in place of keys.
    pub fn with_buttons(self) -> Self {
        Self {
            has_buttons: true,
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

impl Game {
    pub fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo_stack.is_empty()
    }

    pub fn hint_progress(&self) -> Option<HintProgress> {
        let Overlay::Hint(pages, shown) = &self.overlay else {
            return None;
        };
        Some(HintProgress {
            page: shown + 1,
            pages: pages.len(),
            has_chain: !pages[*shown].stages.is_empty(),
            has_step: (pages.iter()).any(|page| page.place.is_some() || !page.struck.is_empty()),
        })
    }
}
