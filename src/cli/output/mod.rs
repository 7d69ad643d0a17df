//! Everything that commands print, save, copy or show.
//!
//! An [`Item`](crate::input::Item) is one puzzle from an input, or the error that it gave.
//!
//! A command describes each item in a [`report::Report`], whose text comes from [`grid`], [`json`]
//! or [`export`], and the [`printer::Printer`] writes it. After the last item, [`images`] saves or
//! copies an image and [`window`] opens the window.

pub(super) mod colour;
pub(super) mod export;
pub(super) mod grid;
pub(super) mod images;
pub(super) mod json;
pub(super) mod json_step;
pub(super) mod printer;
pub(super) mod report;
pub(super) mod warnings;
pub(super) mod window;
