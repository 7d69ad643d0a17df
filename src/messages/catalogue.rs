//! Loads the Fluent catalogue and formats its messages.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

pub(super) const ENGLISH: &str = concat!(
    include_str!("locales/en/common.ftl"),
    include_str!("locales/en/reader.ftl"),
    include_str!("locales/en/text.ftl"),
    include_str!("locales/en/coach.ftl"),
    include_str!("locales/en/session.ftl"),
    include_str!("locales/en/web.ftl"),
    include_str!("locales/en/platform.ftl"),
    include_str!("locales/en/cli.ftl"),
);

/// Parsed on first use, so a run that prints no message pays nothing for it.
static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let language = "en".parse().expect("`en` is a language tag");
    let mut bundle = FluentBundle::new_concurrent(vec![language]);
    // Terminals and our own font would draw the bidirectional isolation marks as boxes.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(ENGLISH.to_owned()).expect("the catalogue is valid");
    bundle
        .add_resource(resource)
        .expect("message IDs are unique");
    bundle
});

/// Formats a message: `tr!("list-more", count = 3)`. `tr!("list-more", count)` is short for
/// `count = count`. An argument is anything that converts into a [`FluentValue`].
macro_rules! tr {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::messages::format_message(
            $id,
            [$((stringify!($name), $crate::messages::tr!(@value $name $($value)?).into())),*],
        )
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use tr;

/// Formats the message `id`. Prefer [`tr!`], whose IDs and arguments a test checks; call this only
/// when the ID is computed.
pub(crate) fn format_message<'a>(
    id: &str,
    arguments: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>,
) -> String {
    format_with(id, &arguments.into_iter().collect())
}

fn format_with(id: &str, arguments: &FluentArgs) -> String {
    let pattern = BUNDLE.get_message(id).and_then(|message| message.value());
    debug_assert!(pattern.is_some(), "the catalogue has no message `{id}`");
    let Some(pattern) = pattern else {
        return id.to_owned();
    };
    let mut errors = Vec::new();
    let text = BUNDLE.format_pattern(pattern, Some(arguments), &mut errors);
    debug_assert!(errors.is_empty(), "`{id}`: {errors:?}");
    text.into_owned()
}
