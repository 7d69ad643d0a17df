//! The clipboard as an input.

use super::item::Item;
use super::loader::Reader;
use super::name::Input;
use super::problem::Problem;
use super::source::{Source, SourceData};
use crate::platform::clipboard::{self, Clip, ClipboardError, Secrets};
use crate::platform::wsl_advice;
use crate::reader::Picture;
use crate::solve::Status;

/// How many results of each form are looked at, to choose between the forms.
const MAX_SAMPLED_ITEMS: usize = 16;

/// What is on the clipboard: copied files, a picture, text, or the reason why there is nothing.
pub(crate) fn clipboard_sources(loader: &Reader) -> Vec<Source> {
    let problem = match clipboard::read(Secrets::Read) {
        Ok(forms) => return sources_of(best_clip(forms, loader)),
        Err(error) => Problem {
            is_blank: matches!(error, ClipboardError::Empty | ClipboardError::NothingUsable),
            ..Problem::error(wsl_advice().map_or(error.to_string(), |advice| {
                format!("{error}. Note that {advice}")
            }))
        },
    };
    vec![Source::new(Input::Clipboard, SourceData::Missing(problem))]
}

/// The first of `forms` that holds as good a puzzle as any. There must be one.
///
/// A spreadsheet offers a picture and text, and a dead link to a file may lie beside good text.
pub(super) fn best_clip(forms: Vec<Clip>, loader: &Reader) -> Clip {
    let loader = loader.without_debug_output();
    let merit = |form: &Clip| {
        let items = sources_of(form.clone())
            .into_iter()
            .flat_map(|source| loader.items(source));
        let merit = |item: Item| (item.status() == Status::Solved, item.puzzle.is_ok());
        items
            .take(MAX_SAMPLED_ITEMS)
            .map(merit)
            .max()
            .unwrap_or_default()
    };
    // From the last, which is text and cheap. A picture is tried only if that holds a puzzle.
    let better = |later: Clip, earlier: Clip| match merit(&later) {
        to_beat @ (_, true) if merit(&earlier) < to_beat => later,
        _ => earlier,
    };
    forms
        .into_iter()
        .rev()
        .reduce(better)
        .expect("there is a form")
}

pub(super) fn sources_of(clip: Clip) -> Vec<Source> {
    let data = match clip {
        Clip::Files(paths) => return Source::copied_files(&paths),
        Clip::Bytes(bytes) if Picture::is_picture(&bytes) => match Picture::decode(&bytes) {
            Ok(picture) => SourceData::Picture(picture),
            Err(error) => SourceData::Missing(Problem::error(error)),
        },
        Clip::Bytes(bytes) => SourceData::Text(String::from_utf8_lossy(&bytes).into()),
    };
    vec![Source::new(Input::Clipboard, data)]
}
