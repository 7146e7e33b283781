//! The library as a WebAssembly module.
//!
//! Settings come in as JSON and results go out as JSON, so this crate only unpacks and packs.
//! It is built twice: as `package`, which the npm package publishes, and as `page`. Whatever
//! fails is thrown as a `Failure`, whose words each of the two spells in its own way.

mod failure;
#[cfg(not(feature = "page"))]
mod package;
#[cfg(feature = "page")]
mod page;
mod reply;
mod wording;

use wasm_bindgen::prelude::wasm_bindgen;

/// A panic is thrown as a failure, so that a bare trap can only mean that memory ran out.
#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| {
        wasm_bindgen::throw_val(
            failure::Failure::internal(format!("the solver broke down: {panic}")).into(),
        )
    }));
}
