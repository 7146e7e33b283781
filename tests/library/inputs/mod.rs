//! Files as people's tools write them. Each is read as its writer meant it, with a note where that
//! is not plain, or is refused with its true cause.

mod batches;
mod boards;
mod damage;
mod graphs;
mod matrices;
mod wirings;

use unlit::format::{Description, Notes, Reader};
use unlit::{Puzzle, Result};

/// What an input is read as.
#[derive(Clone, Copy, Debug)]
enum Kind {
    Board,
    Batch,
    Graph,
    Wiring,
    Matrix,
}

#[derive(Clone, Debug)]
struct Setup {
    kind: Kind,
    description: Description,
}

impl Kind {
    fn with(self, set: impl FnOnce(&mut Description)) -> Setup {
        let mut description = Description::default();
        set(&mut description);
        Setup { kind: self, description }
    }

    fn plain(self) -> Setup {
        self.with(|_| {})
    }

    fn states(self, states: u8) -> Setup {
        self.with(|description| description.states = Some(states))
    }

    fn header(self, is_header: bool) -> Setup {
        self.with(|description| description.header = Some(is_header))
    }
}

impl Setup {
    /// What was read, in a short form of each kind.
    fn read(&self, text: &str, notes: &mut Notes) -> Result<String> {
        let (mut description, input) = (self.description.clone(), text.as_bytes());
        let show: fn(&Puzzle) -> String = match self.kind {
            Kind::Board | Kind::Batch => return self.read_boards(text, notes),
            Kind::Graph => description.read_graph(input, notes).map(|()| edges)?,
            Kind::Wiring => description.read_wiring(input, notes).map(|()| buttons)?,
            Kind::Matrix => description.read_matrix(input, notes).map(|()| entries)?,
        };
        Ok(show(&description.builder()?.build()?))
    }

    fn read_boards(&self, text: &str, notes: &mut Notes) -> Result<String> {
        let mut reader = Reader::new(text.as_bytes(), self.description.builder()?)
            .notation(self.description.notation())
            .batch(matches!(self.kind, Kind::Batch));
        let boards = reader
            .by_ref()
            .map(|case| Ok(format!("{:#}", case?.board)))
            .collect::<Result<Vec<_>>>()?;
        *notes = reader.notes().clone();
        Ok(boards.join(" "))
    }

    /// Each text is read as `expected`, with `noted` in its summary.
    #[track_caller]
    fn reads(&self, expected: &str, noted: &str, texts: &[&str]) {
        let mut faults = Vec::new();
        for text in texts {
            let mut notes = Notes::default();
            let result = self.read(text, &mut notes).map_err(|error| error.to_string());
            let summary = notes.summary().unwrap_or_default();
            let is_noted = summary.contains(noted) && summary.is_empty() == noted.is_empty();
            if result.as_deref() != Ok(expected) || !is_noted {
                faults.push((text, result, summary));
            }
        }
        assert!(faults.is_empty(), "expected {expected}: {faults:?}");
    }

    #[track_caller]
    fn refuses(&self, cases: &[(&str, &str)]) {
        for (text, cause) in cases {
            let result = self.read(text, &mut Notes::default()).map_err(|error| error.to_string());
            assert!(
                result.as_ref().is_err_and(|error| error.contains(cause)),
                "{text:?}: {result:?}"
            );
        }
    }
}

/// `a|b|c: 0-1 1-2`: the vertices, and the edges by their places.
fn edges(puzzle: &Puzzle) -> String {
    let vertices = 0..puzzle.size().cells();
    let names = Vec::from_iter(vertices.clone().map(|vertex| puzzle.light_name(vertex).unwrap()));
    let edges_of = |vertex| {
        let later = puzzle.toggles(vertex).into_iter().filter(move |toggle| toggle.0 > vertex);
        later.map(move |(other, _)| format!(" {vertex}-{other}"))
    };
    format!("{}:{}", names.join("|"), String::from_iter(vertices.flat_map(edges_of)))
}

/// `x|y: A=11 B=01`: the lights, and what each button adds to them.
fn buttons(puzzle: &Puzzle) -> String {
    let lights =
        Vec::from_iter((0..puzzle.size().cells()).map(|light| puzzle.light_name(light).unwrap()));
    let button = |button| {
        let amounts = (0..lights.len()).map(|light| amount(puzzle, light, button).to_string());
        format!(" {}={}", puzzle.button_name(button).unwrap(), String::from_iter(amounts))
    };
    format!(
        "{}:{}",
        lights.join("|"),
        String::from_iter((0..puzzle.button_size().cells()).map(button))
    )
}

/// `1 0/0 1`: a row for each light.
fn entries(puzzle: &Puzzle) -> String {
    let row = |light| {
        let amounts = (0..puzzle.button_size().cells())
            .map(|button| amount(puzzle, light, button).to_string());
        Vec::from_iter(amounts).join(" ")
    };
    Vec::from_iter((0..puzzle.size().cells()).map(row)).join("/")
}

fn amount(puzzle: &Puzzle, light: usize, button: usize) -> u8 {
    puzzle.toggles(button).iter().find(|toggle| toggle.0 == light).map_or(0, |toggle| toggle.1)
}
