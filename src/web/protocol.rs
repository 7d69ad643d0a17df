//! Generates `page/protocol.ts`, and checks that the committed file is up to date.

use std::path::Path;
use std::{env, fs};

use ts_rs::{Config, TS};

use super::request::{KeyBinding, PageRequest};
use super::session::PageMode;
use super::share::{ShareOptions, TextExport};
use super::view::{
    AccessibleCell, Activity, GameTab, HintButtons, PageGameView, PageTone, PageView,
};

const UPDATE_COMMAND: &str = "UPDATE_PROTOCOL=1 cargo test --lib web::protocol";

fn declaration<T: TS>() -> String {
    let docs = T::docs().unwrap_or_default();
    format!("\n{docs}export {}\n", T::decl(&Config::default()))
}

fn generate() -> String {
    let source = [
        format!("// Generated from the Rust types in src/web. To update: {UPDATE_COMMAND}\n"),
        declaration::<PageMode>(),
        declaration::<PageRequest>(),
        declaration::<KeyBinding>(),
        declaration::<PageView>(),
        declaration::<GameTab>(),
        declaration::<PageGameView>(),
        declaration::<AccessibleCell>(),
        declaration::<PageTone>(),
        declaration::<HintButtons>(),
        declaration::<Activity>(),
        declaration::<ShareOptions>(),
        declaration::<TextExport>(),
    ]
    .concat();
    source.replace(" \n", "\n")
}

#[test]
fn the_typescript_declarations_are_up_to_date() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/web/page/protocol.ts");
    let generated = generate();
    if env::var_os("UPDATE_PROTOCOL").is_some() {
        fs::write(&path, &generated).unwrap();
    }
    // Compared line by line, because Git may check the file out with CRLF line endings.
    let committed = fs::read_to_string(&path).unwrap();
    assert!(
        committed.lines().eq(generated.lines()),
        "protocol.ts is out of date; run `{UPDATE_COMMAND}`"
    );
}
