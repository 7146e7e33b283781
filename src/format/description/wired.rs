//! How wirings, graphs and matrices stand in JSON: parsed, with their names, order and amounts.

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::forms::{Pattern, Plain};
use crate::algebra::Sparse;
use crate::base::{Error, Result, limits, quoted};
use crate::format::wired::graph::NamedGraph;
use crate::puzzle::{Board, Connections, Names, Order, Size, Wiring};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a wiring, with lights and buttons")]
pub(super) struct WiringForm {
    pub lights: Vec<String>,
    pub buttons: Vec<Button>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a button, with a name and toggles")]
pub(super) struct Button {
    name: String,
    /// Each light's name, with the amount that a press adds to it.
    pub toggles: Vec<(String, i16)>,
}

impl Button {
    fn amounts(&self, lights: &Index) -> Result<Vec<(usize, i16)>> {
        let placed = |(light, amount): &(String, i16)| match amount {
            -255..=255 => Ok((lights.find(light)? as usize, *amount)),
            _ => Err(Error::input(format!("no light can be turned by {amount}"))
                .hint("a light has at most 255 states")),
        };
        let mut amounts: Vec<_> = self.toggles.iter().map(placed).collect::<Result<_>>()?;
        amounts.sort_unstable();
        if amounts.windows(2).any(|pair| pair[0].0 == pair[1].0) {
            let reason = format!("the button {} has two amounts for one light", quoted(&self.name));
            return Err(Error::input(reason).hint("give their sum once"));
        }
        Ok(amounts)
    }
}

impl Plain<Wiring> for WiringForm {
    fn of(wiring: &Wiring) -> Self {
        let [lights, buttons] =
            names(wiring.names(), [wiring.lights(), wiring.buttons()].map(Size::cells));
        let button = |(index, name)| {
            let named = |(light, amount): (usize, i16)| (lights[light].clone(), amount);
            Button { name, toggles: wiring.amounts(index).into_iter().map(named).collect() }
        };
        Self { buttons: buttons.into_iter().enumerate().map(button).collect(), lights }
    }

    fn value(self) -> Result<Wiring> {
        self.in_order(Order::Given)
    }
}

impl WiringForm {
    pub fn in_order(self, order: Order) -> Result<Wiring> {
        let buttons = Vec::from_iter(self.buttons.iter().map(|button| button.name.clone()));
        Index::new(&buttons, "button")?;
        let lights = Index::new(&self.lights, "light")?;
        let amounts: Vec<_> =
            self.buttons.iter().map(|button| button.amounts(&lights)).collect::<Result<_>>()?;
        Wiring::from_amounts(
            self.lights.len(),
            amounts.into_iter(),
            Some(Names::Listed { lights: self.lights, buttons, order }),
        )
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a graph, with vertices and edges")]
pub(super) struct GraphForm {
    vertices: Vec<String>,
    edges: Vec<[String; 2]>,
}

impl Plain<NamedGraph> for GraphForm {
    fn of(graph: &NamedGraph) -> Self {
        let [vertices, _] = names(Some(&graph.names), [graph.vertices, 0]);
        let named = |ends: &[u32; 2]| ends.map(|end| vertices[end as usize].clone());
        Self { edges: graph.edges.iter().map(named).collect(), vertices }
    }

    fn value(self) -> Result<NamedGraph> {
        let index = Index::new(&self.vertices, "vertex")?;
        let placed = |[from, to]: &[String; 2]| Ok([index.find(from)?, index.find(to)?]);
        let edges: Vec<_> = self.edges.iter().map(placed).collect::<Result<_>>()?;
        let (vertices, lights) = (self.vertices.len(), self.vertices.clone());
        Ok(NamedGraph {
            vertices,
            edges: edges.into(),
            names: Names::Listed { lights, buttons: self.vertices, order: Order::Given },
        })
    }
}

/// A row for each light and a column for each button.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "a matrix is a list of rows, or has a size and entries"
)]
pub(super) enum MatrixForm {
    Dense(Pattern),
    /// An entry is its row and its column, both from 1, and its value.
    Sparse {
        size: [usize; 2],
        entries: Vec<(u32, u32, u8)>,
    },
}

impl Plain<Wiring> for MatrixForm {
    fn of(wiring: &Wiring) -> Self {
        match wiring.connections() {
            Connections::Dense(matrix) => {
                Self::Dense(Pattern::from_fn(matrix.rows(), matrix.cols(), |row, col| {
                    Some(matrix.get(row, col).into())
                }))
            }
            Connections::Amounts(grid) => Self::Dense(Plain::<Board>::of(&Board(grid.clone()))),
            Connections::Sparse(by_button) => {
                let column = |col| {
                    by_button
                        .row(col)
                        .map(move |(row, value)| (row as u32 + 1, col as u32 + 1, value))
                };
                let entries = (0..by_button.rows()).flat_map(column).collect();
                Self::Sparse { size: [by_button.cols(), by_button.rows()], entries }
            }
        }
    }

    fn value(self) -> Result<Wiring> {
        let connections = match self {
            Self::Dense(rows) => Connections::of_grid(Plain::<Board>::value(rows)?.0)?,
            Self::Sparse { size: [rows, cols], entries } => {
                limits::WIRED.check(rows.max(cols))?;
                let by_button = |(row, col, value): (u32, u32, u8)| {
                    if (1..=rows as u32).contains(&row) && (1..=cols as u32).contains(&col) {
                        return Ok((col - 1, row - 1, value));
                    }
                    let reason = format!(
                        "a matrix of {rows}×{cols} has no entry at row {row}, column {col}"
                    );
                    Err(Error::input(reason).hint("both count from 1"))
                };
                sparse(cols, rows, entries.into_iter().map(by_button).collect::<Result<_>>()?)?
            }
        };
        Wiring::from_parts(connections, None)
    }
}

/// The names of the lights and of the buttons. Where there are none, they count from 1.
fn names(names: Option<&Names>, counts: [usize; 2]) -> [Vec<String>; 2] {
    let first = match names {
        Some(Names::Listed { lights, buttons, .. }) => return [lights.clone(), buttons.clone()],
        Some(&Names::Numbered(first)) => first,
        None => 1,
    };
    counts.map(|count| (first..first + count).map(|number| number.to_string()).collect())
}

/// From each button, light and amount.
fn sparse(buttons: usize, lights: usize, mut entries: Vec<(u32, u32, u8)>) -> Result<Connections> {
    entries.sort_unstable();
    if let Some(&[(button, light, _), _]) =
        entries.windows(2).find(|pair| (pair[0].0, pair[0].1) == (pair[1].0, pair[1].1))
    {
        let reason = format!("button {} has two amounts for light {}", button + 1, light + 1);
        return Err(Error::input(reason).hint("give their sum once"));
    }
    Sparse::from_entries(buttons, lights, entries).map(Connections::Sparse)
}

/// The place of each name in a list.
struct Index<'a> {
    places: HashMap<&'a str, u32>,
    what: &'a str,
}

impl<'a> Index<'a> {
    fn new(names: &'a [String], what: &'a str) -> Result<Self> {
        limits::WIRED.check(names.len())?;
        let mut places = HashMap::default();
        for (name, place) in names.iter().zip(0..) {
            // An answer lists its buttons a line each.
            if name.is_empty() || name.contains(['\n', '\r']) {
                return Err(Error::input(format!("{} cannot name a {what}", quoted(name)))
                    .hint("a name is one line"));
            } else if places.insert(&**name, place).is_some() {
                return Err(Error::input(format!("the {what} {} is listed twice", quoted(name))));
            }
        }
        Ok(Self { places, what })
    }

    fn find(&self, name: &str) -> Result<u32> {
        let unlisted = || Error::input(format!("the {} {} is not listed", self.what, quoted(name)));
        self.places.get(name).copied().ok_or_else(unlisted)
    }
}
