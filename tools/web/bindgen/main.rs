//! `bindgen MODULE FOLDER` is equivalent to `wasm-bindgen --target web`.
//!
//! The official program takes much longer to build, and its version must match the `wasm-bindgen`
//! library's exactly. With this wrapper, `Cargo.lock` keeps the two in sync.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else {
        bail!("usage: bindgen MODULE FOLDER");
    };
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
