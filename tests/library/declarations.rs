//! TypeScript's declarations of the options are made from the library's own.
//! `UNLIT_BLESS=1 cargo test` rewrites them.

use std::fmt::Display;

use unlit::format::GraphFormat;
use unlit::service::{Analyze, Apply, Explain, Factor, Generate, Keys, Search, Settings, Solve};
use unlit::{Method, Preset, Rule, Shape, Topology};

fn union(name: &str, values: &[impl Display]) -> String {
    let values = String::from_iter(values.iter().map(|value| format!("\n  | \"{value}\"")));
    format!("export type {name} ={values};\n")
}

fn interface<T: Keys>(name: &str) -> String {
    let field = |key: &unlit::service::Key| {
        format!("  /**{} */\n  {}?: {};\n", key.doc, key.name, key.typescript)
    };
    format!("export interface {name} {{\n{}}}\n", String::from_iter(T::KEYS.iter().map(field)))
}

#[test]
fn typescript_declares_each_option() {
    let declarations = [
        "// Made from the library's options by `UNLIT_BLESS=1 cargo test`.\n".into(),
        "import type { Costs, Goal, Graph, Matrix, Pattern, Wiring } from \"./values.js\";\n"
            .into(),
        union("Rule", &[Rule::ALL, &[Rule::LINES]].concat()),
        union("Preset", Preset::ALL),
        union("Shape", Shape::ALL),
        union("Topology", Topology::ALL),
        union("GraphFormat", GraphFormat::ALL),
        union("Method", Method::ALL),
        union("Search", Search::ALL),
        interface::<Settings>("PuzzleOptions"),
        interface::<Factor>("Factor"),
        interface::<Solve>("Solve"),
        interface::<Apply>("Apply"),
        interface::<Explain>("Explain"),
        interface::<Analyze>("Analyze"),
        interface::<Generate>("Generate"),
    ]
    .join("\n");
    let package = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("web/package");
    // The published crate has no package beside it.
    if package.exists() {
        let path = package.join("src/generated.ts");
        if std::env::var_os("UNLIT_BLESS").is_some() {
            std::fs::write(&path, &declarations).unwrap();
        }
        let is_current = std::fs::read_to_string(path).unwrap() == declarations;
        assert!(is_current, "stale: run UNLIT_BLESS=1 cargo test");
    }
}
