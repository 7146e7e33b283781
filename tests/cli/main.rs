//! The command line, through a shell: the manual's examples, known answers, and faults.
#![cfg(target_os = "linux")]

mod requests;
mod signals;
mod transcript;

/// A test for each page that has `console` blocks.
macro_rules! pages {
    ($($name:ident: $path:literal,)*) => {
        $(#[test]
        fn $name() {
            transcript::check($path);
        })*

        #[test]
        fn every_page_with_examples_is_run() {
            for page in std::fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path()) {
                let has_examples = std::fs::read_to_string(&page).is_ok_and(|text| text.contains("```console"));
                assert!(!has_examples || [$($path),*].contains(&page.to_str().unwrap()), "{page:?}");
            }
        }
    };
}

pages! {
    readme: "README.md",
    solving: "docs/solving.md",
    puzzles: "docs/puzzles.md",
    recipes: "docs/recipes.md",
    formats: "docs/formats.md",
    research: "docs/research.md",
    shards: "docs/shards.md",
    limits: "docs/limits.md",
    known_answers: "tests/cli/known_answers.md",
    inputs: "tests/cli/inputs.md",
    refusals: "tests/cli/refusals.md",
    faults: "tests/cli/faults.md",
    lost_work: "tests/cli/lost_work.md",
    stored: "tests/cli/stored.md",
    order: "tests/cli/order.md",
    tutorial: "docs/tutorial.md",
    outputs: "tests/cli/outputs.md",
}
