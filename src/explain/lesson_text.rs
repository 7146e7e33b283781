//! A lesson in words, for a reader who knows no linear algebra.

use std::fmt::{self, Formatter};

use num_bigint::BigUint;

use super::layout::{Panel, digit, heading, listed, panels, paragraph};
use super::lesson::{Impossible, Lesson, Listed, MOST_SHOWN, Working};
use super::rows::Operation;
use crate::base::counted;
use crate::format::pretty;
use crate::puzzle::{Goal, Puzzle};

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Some(working) = &self.working else { return self.outline(f) };
        let page = Page { lesson: self, puzzle: &self.case.puzzle, working };
        page.equations(f)?;
        page.elimination(f)?;
        match &working.impossible {
            Some(impossible) => page.impossible(f, impossible)?,
            None => page.solutions(f)?,
        }
        page.parity(f)?;
        writeln!(f, "{}", self.verdict())
    }
}

impl Lesson {
    fn verdict(&self) -> String {
        let Some(solution) = self.outcome.solution() else {
            return "Answer: this board cannot be solved.".into();
        };
        let presses =
            pretty::in_words(&self.case.puzzle, solution.presses(), solution.final_state());
        match self.outcome.fewest() {
            Some(_) => format!("Answer: {presses}, {}.", pretty::proven(&self.case.puzzle)),
            None => format!(
                "Answer: {presses}. That is not proven best: the lower bound is {}.",
                solution.lower_bound()
            ),
        }
    }

    fn outline(&self, f: &mut Formatter) -> fmt::Result {
        let puzzle = &self.case.puzzle;
        let states = self.case.puzzle.states();
        let (lights, buttons) =
            (counted(puzzle.cared_count(), "equation"), counted(puzzle.live_count(), "unknown"));
        paragraph(
            f,
            format!(
                "This board is too large for its working to be read, so here is the outline. With up to {MOST_SHOWN} lights and buttons, every step is shown."
            ),
        )?;
        paragraph(
            f,
            format!(
                "1. Each button is an unknown: how often it is pressed. Each light is an equation: the presses that reach it must take it to its goal, counting modulo {states}. That makes {lights} in {buttons}, the system A x = b."
            ),
        )?;
        let free = self
            .outcome
            .nullity()
            .map(|nullity| format!(" Here it leaves {}.", counted(nullity, "free button")));
        paragraph(
            f,
            format!(
                "2. Elimination adds equations to each other until each one settles a single button, or says nothing, or is impossible.{}",
                free.unwrap_or_default()
            ),
        )?;
        paragraph(
            f,
            match self.outcome.solution() {
                Some(_) => {
                    "3. Each free button gives a quiet pattern: presses that change nothing. Any two solutions differ by quiet patterns, so a search among their sums finds the shortest."
                }
                None => {
                    "3. Some sum of the equations says that 0 is not 0, so there is no solution."
                }
            },
        )?;
        writeln!(f, "{}", self.verdict())
    }
}

pub(super) fn step_in_words(button: usize, row: Option<usize>, operations: &[Operation]) -> String {
    let Some(row) = row else {
        return format!(
            "No unused row has x{button}. So x{button} is free: nothing settles its value."
        );
    };
    let is_same_sum = |a: &Operation, b: &Operation| matches!((a, b), (Operation::Add { times, .. }, Operation::Add { times: other, .. }) if times == other);
    let sentence = |like: &[Operation]| match like[0] {
        Operation::Swap { row, with } => {
            format!(" Row {with} has it, so swap rows {row} and {with}.")
        }
        Operation::Multiply { row, by } => {
            format!(" Multiply row {row} by {by}, to make its entry there as small as it can be.")
        }
        Operation::Append { from, times } => {
            format!(
                " The entry cannot be made 1. But {times} times row {from} has no x{button}, so keep that as a new last row."
            )
        }
        Operation::Add { from, times, .. } => {
            let rows = like.iter().filter_map(|it| {
                if let Operation::Add { row, .. } = it { Some(row) } else { None }
            });
            let multiple = if times == 1 { String::new() } else { format!("{times} times ") };
            format!(
                " Add {multiple}row {from} to row{} {}.",
                if like.len() > 1 { "s" } else { "" },
                listed(rows)
            )
        }
    };
    let done = String::from_iter(operations.chunk_by(is_same_sum).map(sentence));
    let done = if done.is_empty() { " No other row has it.".into() } else { done };
    format!("Next is x{button}.{done} Row {row} is now used.")
}

struct Page<'a> {
    lesson: &'a Lesson,
    puzzle: &'a Puzzle,
    working: &'a Working,
}

impl Page<'_> {
    fn equations(&self, f: &mut Formatter) -> fmt::Result {
        let puzzle = self.puzzle;
        let states = self.puzzle.states();
        heading(f, "1. The puzzle as equations")?;
        let ending = self.lesson.outcome.solution().and_then(|solution| solution.final_state());
        let board = &self.lesson.case.board.0.digits;
        let goal = puzzle.goal_digits(ending);
        let due = |light: usize| {
            if self.working.lights.contains(&(light + 1)) {
                digit(goal.get(light))
            } else {
                "?".into()
            }
        };
        let number = |button: usize| {
            if puzzle.is_live(button) { (button + 1).to_string() } else { String::new() }
        };
        panels(
            f,
            [
                Panel::of_lights("Board", puzzle, |light| digit(board.get(light))),
                Panel::of_lights("Goal", puzzle, due),
                Panel::of_lights("Lights", puzzle, |light| (light + 1).to_string()),
                Panel::new("Buttons", puzzle.button_size(), number),
            ],
        )?;
        let named = |noun, numbers: &[usize], label: &dyn Fn(usize) -> String| {
            format!(
                "The {noun} are {}. ",
                listed(numbers.iter().map(|&number| format!("{number} ({})", label(number - 1))))
            )
        };
        let mut names = String::new();
        if puzzle.light_name(0).is_some() {
            names += &named("lights", &self.working.lights, &|light| puzzle.light_label(light));
        }
        if puzzle.button_name(0).is_some() {
            names +=
                &named("buttons", &self.working.buttons, &|button| puzzle.button_label(button));
        }
        let key = if states == 2 {
            "A 1 is a light that is on, and a dot is 0, or off."
        } else {
            "A dot is 0."
        };
        paragraph(f, format!("{key} The lights and the buttons are numbered as shown. {names}"))?;
        let busiest = self
            .working
            .buttons
            .iter()
            .rev()
            .max_by_key(|&&button| puzzle.toggles(button - 1).len());
        if let Some(&button) = busiest {
            let toggles = puzzle.toggles(button - 1);
            let amount =
                |light: usize| digit(toggles.iter().find(|it| it.0 == light).map_or(0, |it| it.1));
            let does = if states == 2 {
                "flips the lights marked 1"
            } else {
                "adds these amounts to the lights"
            };
            paragraph(
                f,
                format!(
                    "Each button reaches certain lights. For example, a press of button {button} {does}:"
                ),
            )?;
            panels(f, [Panel::of_lights(format!("Button {button}"), puzzle, amount)])?;
        }
        if *puzzle.goal() == Goal::Uniform {
            paragraph(
                f,
                "The lights may end in any one state. Each is worked out in the same way; this is the best, or else the first.",
            )?;
        }
        let x = self.working.buttons.first().unwrap_or(&1);
        let first = &self.working.lights;
        if states == 2 {
            paragraph(
                f,
                format!(
                    "The order of presses does not matter, and a second press of a button undoes the first. So a solution only has to say which buttons to press. Write x{x} = 1 if button {x} is pressed and x{x} = 0 if not, and so on."
                ),
            )?;
            paragraph(
                f,
                "A light flips once for each pressed button that reaches it, and two flips cancel. So we add with the rule 1 + 1 = 0, which is called counting modulo 2. Each light gives one equation. On the left are the buttons that reach it. On the right is 1 if it must change, and 0 if it must not.",
            )?;
        } else {
            paragraph(
                f,
                format!(
                    "The order of presses does not matter, and {states} presses of one button change nothing. So a solution only has to say how often to press each, from 0 to {}. Write x{x} for that number for button {x}, and so on.",
                    states - 1
                ),
            )?;
            paragraph(
                f,
                format!(
                    "After its last state a light starts again at 0, so we keep only the remainder after dividing by {states}. That is called counting modulo {states}. Each light gives one equation. On the left is what the buttons add to it. On the right is how much it needs to reach its goal: to get from 1 to 0, a light needs {}, since {states} counts as 0.",
                    states - 1
                ),
            )?;
        }
        for (light, row) in first.iter().zip(&self.working.equations) {
            writeln!(f, "  light {light:>2}:  {}", self.equation(row))?;
        }
        writeln!(f)?;
        if let (Some(light), Some([amounts @ .., due]), 2) =
            (first.first(), self.working.equations.first().map(Vec::as_slice), states)
            && amounts.contains(&1)
        {
            let buttons = listed(
                self.working
                    .buttons
                    .iter()
                    .zip(amounts)
                    .filter(|it| *it.1 == 1)
                    .map(|it| format!("button {}", it.0)),
            );
            let (must, parity) =
                if *due == 1 { ("must change", "odd") } else { ("must stay as it is", "even") };
            paragraph(
                f,
                format!(
                    "Read the first one so: light {light} is flipped by {buttons}. It {must}, so an {parity} number of those must be pressed."
                ),
            )?;
        }
        paragraph(
            f,
            "To save writing, put the same in a table: a row for each equation, a column for each x, and the right sides after the bar. Books call the left part A, the right part b, and the whole system A x = b.",
        )?;
        self.table(f, &self.working.equations)
    }

    fn equation(&self, row: &[u8]) -> String {
        let term = |(&times, button): (&u8, &usize)| match times {
            0 => None,
            1 => Some(format!("x{button}")),
            _ => Some(format!("{times} x{button}")),
        };
        let terms = Vec::from_iter(row.iter().zip(&self.working.buttons).filter_map(term));
        let left = if terms.is_empty() { "0".into() } else { terms.join(" + ") };
        format!("{left} = {}", row[row.len() - 1])
    }

    fn table(&self, f: &mut Formatter, rows: &[Vec<u8>]) -> fmt::Result {
        let buttons = &self.working.buttons;
        // Where x before each number would make the table too wide, it stands once.
        let (corner, prefix) = if buttons.len() > 16 { ("x", "") } else { ("", "x") };
        let names = Vec::from_iter(buttons.iter().map(|button| format!("{prefix}{button}")));
        let width = names
            .iter()
            .map(String::len)
            .fold((self.puzzle.states() - 1).to_string().len(), usize::max);
        let cells = |cells: &mut dyn Iterator<Item = String>| {
            String::from_iter(cells.map(|cell| format!(" {cell:>width$}")))
        };
        writeln!(f, "  {corner:>6} {}", cells(&mut names.iter().cloned()))?;
        for (row, number) in rows.iter().zip(1..) {
            let left = cells(&mut row[..buttons.len()].iter().copied().map(digit));
            writeln!(f, "  row {number:>2} {left} | {}", digit(row[buttons.len()]))?;
        }
        writeln!(f)
    }

    fn elimination(&self, f: &mut Formatter) -> fmt::Result {
        heading(f, "2. Elimination")?;
        let how = match self.puzzle.states() {
            2 => "If two equations are true, so is their sum. Add two rows column by column, the right sides too. An x that is in both drops out, since 1 + 1 = 0. Adding the same row again undoes that, so no solution is lost or gained.".into(),
            states => format!("If two equations are true, so is one plus any multiple of the other. Add column by column, the right sides too, modulo {states}; the right multiple makes an x drop out. A row may also be multiplied by a number that shares no factor with {states}. Each such step can be undone, so no solution is lost or gained."),
        };
        paragraph(f, how + " Swapping two rows only changes their order.")?;
        paragraph(
            f,
            "Take each x in turn. Pick a row that has it and that is not used yet, and move it just below the used rows. Add it to every other row that has that x, so that the x drops out there. The row is then used.",
        )?;
        for (step, number) in self.working.steps.iter().zip(1..) {
            paragraph(f, format!("Step {number}. {}", step.text))?;
            if !step.operations.is_empty() {
                self.table(f, &step.equations)?;
            }
        }
        Ok(())
    }

    fn last_table(&self) -> &[Vec<u8>] {
        self.working.steps.last().map_or(&self.working.equations, |step| &step.equations)
    }

    fn impossible(
        &self,
        f: &mut Formatter,
        Impossible { row, weights }: &Impossible,
    ) -> fmt::Result {
        heading(f, "3. Why there is no solution")?;
        let says = self.equation(&self.last_table()[row - 1]);
        paragraph(
            f,
            format!("Row {row} has no x left, and says {says}. No presses can make that true."),
        )?;
        let weight = |light: usize| {
            self.working.lights.iter().position(|&it| it == light + 1).map_or(0, |at| weights[at])
        };
        let used = self
            .working
            .lights
            .iter()
            .zip(weights)
            .filter(|it| *it.1 != 0)
            .map(|it| format!("light {}", it.0));
        paragraph(
            f,
            format!(
                "Trace the steps back, and row {row} turns out to be made from the first equations of {}. They are marked here, whether they are on or not:",
                listed(used)
            ),
        )?;
        panels(f, [Panel::of_lights("Marked", self.puzzle, |light| digit(weight(light)))])?;
        paragraph(
            f,
            match self.puzzle.states() {
                2 => {
                    "You can check the proof on the board. Every button flips an even number of the marked lights, but an odd number of them must change."
                }
                _ => {
                    "Each mark says how many times that equation was taken. Multiply each light's state by its mark, and add up: no press changes that sum, but the goal needs it changed."
                }
            },
        )
    }

    fn presses(&self, title: impl fmt::Display, presses: &[u8]) -> Panel {
        let steps =
            |button: usize| match self.working.buttons.iter().position(|&it| it == button + 1) {
                Some(col) => digit(self.puzzle.turning().steps(presses[col])),
                None => String::new(),
            };
        Panel::new(title, self.puzzle.button_size(), steps)
    }

    fn solutions(&self, f: &mut Formatter) -> fmt::Result {
        let Working { quiet_patterns, solutions, steps, .. } = self.working;
        heading(f, "3. Reading off a solution")?;
        paragraph(f, "Written out again, the rows of the last table say:")?;
        for row in self.last_table().iter().filter(|row| row.iter().any(|&entry| entry != 0)) {
            writeln!(f, "  {}", self.equation(row))?;
        }
        writeln!(f)?;
        let free = Vec::from_iter(
            steps.iter().filter(|step| step.row.is_none()).map(|step| format!("x{}", step.button)),
        );
        if !free.is_empty() {
            paragraph(
                f,
                format!(
                    "Nothing settles {}: any values will do, and the rest then follow. Take 0 for now. The number of such free x's is called the nullity.",
                    listed(free)
                ),
            )?;
        }
        if self.puzzle.is_reversible() {
            let states = self.puzzle.states();
            paragraph(
                f,
                format!(
                    "These buttons also turn backwards, so {} presses are done as one step back, written -1, and so on.",
                    states - 1
                ),
            )?;
        }
        panels(f, [self.presses("Presses", &solutions[0].presses)])?;

        heading(f, "4. The shortest solution")?;
        if quiet_patterns.is_empty() {
            return paragraph(
                f,
                "The equations left no choice for any x. There is no quiet pattern, which is a set of presses that changes nothing. So this is the only solution, and that makes it the shortest.",
            );
        }
        paragraph(
            f,
            "A quiet pattern is a set of presses that changes nothing. No light may change, so put 0 on the right of every equation above. Then take one x that has a choice, give it its least value other than 0, and leave the others that have a choice at 0. The equations settle the rest. That gives one pattern for each such x:",
        )?;
        panels(
            f,
            quiet_patterns.iter().zip(1..).map(|(it, number)| {
                self.presses(format!("Q{number}, from x{}", it.button), &it.presses)
            }),
        )?;
        let count = quiet_patterns.iter().fold(BigUint::from(1u8), |count, it| count * it.choices);
        paragraph(
            f,
            format!(
                "Call the first solution S. Adding a quiet pattern to it, button by button, gives another solution. Any solution does the same to the board as S, so it is S plus a quiet pattern, and every quiet pattern is a sum of those above. That makes {count} solutions in all."
            ),
        )?;
        if solutions.len() > 1 {
            panels(
                f,
                solutions.iter().map(|listed| self.presses(self.title(listed), &listed.presses)),
            )?;
            paragraph(f, "None of them does better than this one:")?;
        } else {
            paragraph(f, "They are too many to show. A search among them finds this one:")?;
        }
        panels(f, self.working.winner.iter().map(|winner| self.presses("Presses", winner)))
    }

    /// As in `S+Q1+2Q3: 7 presses`.
    fn title(&self, Listed { added, count, cost, .. }: &Listed) -> String {
        let term = |(&times, number): (&u8, usize)| match times {
            0 => String::new(),
            1 => format!("+Q{number}"),
            _ => format!("+{times}Q{number}"),
        };
        let total = if self.puzzle.costs().is_some() {
            format!("cost {cost}")
        } else {
            counted(*count, "press")
        };
        format!("S{}: {total}", String::from_iter(added.iter().zip(1..).map(term)))
    }

    fn parity(&self, f: &mut Formatter) -> fmt::Result {
        let (Some(counts), size) = (&self.working.parity_counts, self.puzzle.size()) else {
            return Ok(());
        };
        heading(f, "By hand: the parity count")?;
        paragraph(
            f,
            "For each cell, count the lights that must change in its row and its column, with the cell itself counted once. Parity means whether that count is odd or even.",
        )?;
        panels(
            f,
            [
                Panel::new("Counts", size, |cell| counts[cell].to_string()),
                Panel::new("Odd ones", size, |cell| digit(counts[cell] % 2)),
            ],
        )?;
        let (rows, cols) = (size.rows(), size.cols());
        if rows % 2 == 1 || cols % 2 == 1 {
            return paragraph(
                f,
                "On a board whose sides are both even, such as POJ 2965's, pressing the odd ones solves it. With an odd side that can fail. Every press then flips an odd number of lights in each line of odd length, so the board can be solved only if all those lines have an odd number to change, or all an even number.",
            );
        }
        paragraph(
            f,
            format!(
                "Press the odd ones. To see why, press every button in one cell's row and column. That cell flips {} times, the rest of its row {cols} times, the rest of its column {rows} times, and every other cell twice. So that cell alone changes. Do this for each light that must change. A button is then pressed as often as its count, and pairs of presses cancel.",
                rows + cols - 1
            ),
        )
    }
}
