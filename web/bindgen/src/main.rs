//! `unlit-bindgen MODULE FOLDER` writes a WebAssembly module to the folder, with the JavaScript
//! that binds it, the types of that, and a packed copy for the page.

use std::error::Error;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use lzma_rust2::{CheckType, XzOptions, XzWriter};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [module, folder] = &Vec::from_iter(std::env::args().skip(1))[..] else {
        return Err("usage: unlit-bindgen MODULE FOLDER".into());
    };
    Bindgen::new()
        .input_path(module)
        .out_name("unlit")
        .web(true)?
        .typescript(true)
        .reset_state_function(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    pack(&Path::new(folder).join("unlit_bg.wasm"))
}

/// With gzip, which a browser could unpack by itself, the page would be a third larger.
fn pack(module: &Path) -> Result<(), Box<dyn Error>> {
    let mut options = XzOptions::with_preset(6);
    options.set_check_sum_type(CheckType::Crc32);
    let mut packed = XzWriter::new(File::create(module.with_extension("wasm.xz"))?, options)?;
    packed.write_all(&fs::read(module)?)?;
    packed.finish()?;
    Ok(())
}
