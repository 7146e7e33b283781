//! The quiet patterns, the distribution and the hardest board of a puzzle.

use super::charts;
use super::scene::Scene;
use super::stage::{BOARD_SIDE, Stage};
use crate::base::{Result, counted};
use crate::puzzle::Puzzle;
use crate::research::{Analysis, Findings, Worst};

pub fn draw(findings: &Findings) -> Result<Scene> {
    let Findings { analysis, quiet_patterns, distribution, worst, distance } = findings;
    let puzzle = analysis.puzzle();
    let mut sections = Vec::new();
    let distance = distance.as_ref().and_then(Option::as_ref);
    if quiet_patterns.is_some() || distribution.is_none() && worst.is_none() && distance.is_none() {
        sections.push(gallery(analysis)?);
    }
    if let Some(counts) = distribution {
        let chart = charts::bars(counts, "fewest presses", "boards");
        sections.push(chart.titled("Boards by their fewest presses", [&*puzzle.to_string()]));
    }
    if let Some(worst) = worst {
        sections.push(hardest_board(puzzle, worst));
    }
    if let Some(distance) = distance {
        let pattern = Stage::new(puzzle, BOARD_SIDE).pattern(distance.pattern());
        let caption = format!("{puzzle}; the distance is {}", distance.presses());
        sections.push(
            Scene::panels(vec![pattern]).titled("The shortest quiet pattern found", [&*caption]),
        );
    }
    Ok(Scene::column(sections, 36.0))
}

fn gallery(analysis: &Analysis) -> Result<Scene> {
    const MOST_SHOWN: usize = 32;
    let puzzle = analysis.puzzle();
    let patterns = analysis.quiet_patterns()?;
    let heading = match patterns.len() {
        0 => "No quiet patterns: a solution is unique".into(),
        count @ ..=MOST_SHOWN => format!("Quiet patterns: a basis of {count}"),
        count => format!("Quiet patterns: the first {MOST_SHOWN} of a basis of {count}"),
    };
    let stage = Stage::new(puzzle, if puzzle.size().cols() > 12 { 240.0 } else { 160.0 });
    let drawn = patterns.take(MOST_SHOWN).map(|pattern| stage.pattern(&pattern.presses));
    Ok(Scene::gallery(drawn.collect()).titled(&heading, [&*puzzle.to_string()]))
}

fn hardest_board(puzzle: &Puzzle, worst: &Worst) -> Scene {
    let (bounds, board) = (worst.presses(), worst.board());
    let heading = match bounds.exact() {
        Some(count) => format!("A hardest board: {}", counted(count, "press")),
        None => format!("The hardest board found: at least {}", counted(bounds.lower(), "press")),
    };
    let stage = Stage::new(puzzle, BOARD_SIDE);
    let panels = match stage.goal() {
        Some(goal) => vec![stage.board(board).labelled("Board"), goal],
        None => vec![stage.board(board)],
    };
    Scene::panels(panels).titled(&heading, [&*format!("{puzzle}; the worst case is {bounds}")])
}
