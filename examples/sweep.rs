//! Tabulates the knight rule on tori: the nullity, and the fewest presses for the all-on board.

use unlit::research::{Measure, Sweep};
use unlit::{Budget, Puzzle, Rule, Topology};

fn main() -> unlit::Result<()> {
    let family = Puzzle::builder().rule(Rule::KNIGHT).topology(Topology::Torus);
    let sweep = Sweep::new(family, 5..=11, None, &[Measure::Nullity, Measure::Presses])?;
    for row in sweep.run(&Budget::new()) {
        let row = row?;
        let presses = row.presses.map_or("unsolvable".into(), |bounds| bounds.to_string());
        println!("{0}×{0}: nullity {1}, presses {presses}", row.rows, row.nullity.unwrap_or(0));
    }
    Ok(())
}
