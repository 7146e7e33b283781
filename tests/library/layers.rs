//! The rules of `docs/architecture.md` that the compiler does not check.

use std::fs;
use std::path::{Path, PathBuf};

/// Each module of the library, with the row of the manual's table that it stands in.
fn layers() -> Vec<(String, usize)> {
    let manual = include_str!("../../docs/architecture.md");
    let table = manual.split("## Layers").nth(1).unwrap().split("\n## ").next().unwrap();
    let first_cells = table.lines().filter_map(|line| line.strip_prefix("| `")?.split('|').next());
    let in_row = |(row, cell): (usize, &'static str)| {
        cell.split('`').step_by(2).map(move |name| (name.to_owned(), row))
    };
    first_cells.enumerate().flat_map(in_row).collect()
}

fn files_below(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_below(&path) } else { vec![path] }).collect()
}

/// Each line of the library that is no comment, with its module and its file.
fn code() -> Vec<(String, PathBuf, String)> {
    let (source, mut lines) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), Vec::new());
    for path in files_below(&source) {
        let module = path.strip_prefix(&source).unwrap().iter().next().unwrap().to_str().unwrap();
        if !matches!(module, "bin" | "lib.rs") && path.extension().is_some_and(|end| end == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            lines.extend(code.map(|line| (module.to_owned(), path.clone(), line.to_owned())));
        }
    }
    lines
}

#[test]
fn imports_run_one_way() {
    let layers = layers();
    let row = |module: &str| layers.iter().find(|layer| layer.0 == module).expect(module).1;
    for (module, path, line) in code() {
        for rest in line.split("crate::").skip(1) {
            let imported = rest.split(|symbol: char| !symbol.is_alphanumeric()).next().unwrap();
            assert!(imported == module || row(imported) < row(&module), "{path:?}: {line}");
        }
    }
}

#[test]
fn the_library_spells_no_flag() {
    for (_, path, line) in code() {
        let is_flag = |rest: &str| rest.starts_with(|next: char| next.is_ascii_lowercase());
        assert!(!line.split("--").skip(1).any(is_flag), "{path:?}: {line}");
    }
}

/// The stages of reading, and then what stands on them. Each imports only those before it.
const FORMAT: [&str; 12] = [
    "text",
    "signature",
    "table",
    "names",
    "pbm",
    "judge",
    "case",
    "board",
    "wired",
    "write",
    "description",
    "reader",
];

#[test]
fn each_stage_of_reading_imports_only_those_before_it() {
    let stage = |name: &str| FORMAT.iter().position(|stage| *stage == name);
    let mut imports = 0;
    for (_, path, line) in code().into_iter().filter(|line| line.0 == "format") {
        let inside = path.iter().skip_while(|part| *part != "format").nth(1).unwrap();
        let own = inside.to_str().unwrap().trim_end_matches(".rs");
        for rest in line.split("use crate::format::").skip(1).filter(|_| own != "mod") {
            let imported = rest.split(|symbol: char| !symbol.is_alphanumeric()).next().unwrap();
            assert!(stage(imported).expect(&line) <= stage(own).unwrap(), "{path:?}: {line}");
            imports += 1;
        }
    }
    assert!(imports > 50);
}
