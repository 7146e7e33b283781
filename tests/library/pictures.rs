//! What pictures show, read back from their SVG and their PNG.

use unlit::format::{Case, read_graph, read_wiring};
use unlit::picture::Picture;
use unlit::research::{Analysis, Generator, Measure, Questions, Row, Sweep, Tally};
use unlit::{Board, Budget, Goal, Puzzle, Rule, Shape, Size, Solver};

const RED: &str = "#c92a43";

fn answer(puzzle: Puzzle, board: Board) -> Picture {
    let outcome = Solver::new(&puzzle).unwrap().solve(&board).unwrap();
    Picture::of_answer(&Case::new(puzzle, board), &outcome)
}

fn lights_out(board: &str) -> Picture {
    let board: Board = board.parse().unwrap();
    answer(Puzzle::new(Rule::PLUS, board.size()), board)
}

fn swept(sweep: unlit::Result<Sweep>) -> Vec<Row> {
    sweep.unwrap().run(&Budget::new()).map(Result::unwrap).collect()
}

/// What is written in a picture, in the order of drawing, as it stands in the file.
fn texts(picture: &Picture) -> Vec<String> {
    let content = |line: &str| Some(line.strip_suffix("</text>")?.split_once('>')?.1.to_owned());
    picture.to_svg().lines().filter_map(content).collect()
}

/// A picture whose only free text is `title`.
fn titled(title: &str) -> Picture {
    Picture::of_sweep(title, &[Measure::Nullity], &[])
}

#[test]
fn an_answer_has_a_tile_for_each_cell_and_a_dot_for_each_press() {
    let picture = lights_out("111/111/111");
    assert_eq!(texts(&picture), ["5 presses, proven fewest", "3×3, rule plus", "Board", "Presses"]);
    assert_eq!(picture.to_svg().matches(" rx=").count(), 2 * 9);
    assert_eq!(picture.to_svg().matches("<circle").count(), 5);
}

#[test]
fn a_witness_is_ringed() {
    // Both buttons toggle both lights.
    let picture = lights_out("10");
    assert_eq!(texts(&picture)[0], "Unsolvable");
    assert_eq!(picture.to_svg().matches(RED).count(), 2);
}

#[test]
fn a_long_board_is_sampled_down() {
    let svg = lights_out(&"1".repeat(30_000)).to_svg();
    assert!(svg.contains(r##"<path stroke="#f9b72b" d="M0 0.5h800"/>"##), "{svg}");
}

#[test]
fn a_distribution_is_drawn_against_powers_of_ten() {
    let puzzle = Puzzle::new(Rule::PLUS, "3x3".parse().unwrap());
    let mut questions = Questions::default();
    questions.distribution = true;
    let findings = Analysis::new(&puzzle, &Budget::new()).unwrap().findings(questions).unwrap();
    // The tallest bar is 9 choose 4, or 126.
    assert_eq!(
        texts(&Picture::of_findings(&findings).unwrap())[2..].join(" "),
        "10⁰ 10¹ 10² 10³ boards 0 1 2 3 4 5 6 7 8 9 fewest presses"
    );
}

#[test]
fn a_plot_has_a_dot_for_each_size_and_round_ticks() {
    let measures = [Measure::Nullity];
    let rows = swept(Sweep::new(Puzzle::builder().rule(Rule::PLUS), 1..=30, None, &measures));
    let picture = Picture::of_sweep("plus", &measures, &rows);
    assert_eq!(picture.to_svg().matches("<circle").count(), 30);
    assert_eq!(
        texts(&picture)[2..].join(" "),
        "0 2 4 6 8 10 12 14 16 18 20 nullity 5 10 15 20 25 30 side of the board"
    );
}

#[test]
fn a_heat_map_has_its_first_row_at_the_bottom() {
    let (plus, measures) = (Puzzle::builder().rule(Rule::PLUS), [Measure::Nullity]);
    let rows = swept(Sweep::new(plus, 1..=2, Some(2..=4), &measures));
    // 2×3 has nullity 2, which is the darkest, and 1×2 has 1, which is the brightest.
    let svg = Picture::of_sweep("plus", &measures, &rows).to_svg();
    assert!(svg.contains(r##"<path stroke="#1f2d4a" d="M1 0.5h1"/>"##), "{svg}");
    assert!(svg.contains(r##"<path stroke="#f9c84a" d="M0 1.5h1"/>"##), "{svg}");
}

#[test]
fn one_has_its_own_color_in_a_heat_map_however_high_the_top() {
    let (plus, measures) = (Puzzle::builder().rule(Rule::PLUS), [Measure::Nullity]);
    let rows = swept(Sweep::new(plus, 1..=40, Some(1..=40), &measures));
    // From the bottom left: 1×1 has nullity 0, and 1×2 has 1.
    let svg = Picture::of_sweep("plus", &measures, &rows).to_svg();
    let has = |color, run| svg.lines().any(|line| line.contains(color) && line.contains(run));
    assert!(has("#f3f5f9", "M0 39.5h1") && has("#f9c84a", "M1 39.5h1"), "{svg}");
}

/// The value of a numeric attribute, in each element of a kind.
fn numbers(picture: &Picture, element: &str, attribute: &str) -> Vec<f64> {
    let value = |line: &str| {
        line.split(&format!(" {attribute}=\"")).nth(1)?.split('"').next()?.parse().ok()
    };
    picture.to_svg().lines().filter(|line| line.starts_with(element)).filter_map(value).collect()
}

fn all_on(puzzle: unlit::PuzzleBuilder) -> Picture {
    let puzzle = puzzle.build().unwrap();
    answer(puzzle.clone(), Board::all_on(puzzle.size()))
}

fn on_graph(text: &str) -> Picture {
    all_on(Puzzle::builder().wiring(read_graph(text.as_bytes()).unwrap()))
}

#[test]
fn a_graph_has_a_disc_for_each_vertex_and_a_line_for_each_edge() {
    let petersen = on_graph("IheA@GUAo");
    let svg = petersen.to_svg();
    // Twice, and a dot for each of three presses.
    assert_eq!(
        (svg.matches("<circle").count(), svg.matches("<path").count()),
        (2 * 10 + 3, 2 * 15)
    );
    assert_eq!(
        (svg.matches("<polygon").count(), texts(&petersen)[3..13].concat()),
        (0, "0123456789".into())
    );
}

#[test]
fn no_two_vertices_overlap() {
    let edges = |count, ends: fn(usize) -> [usize; 2]| {
        String::from_iter((1..count).map(ends).map(|[a, b]| format!("v{a} v{b}\n")))
    };
    let graphs = [
        (60, edges(60, |vertex| [0, vertex])),
        (63, edges(63, |vertex| [(vertex - 1) / 2, vertex])),
        (40, edges(21, |pair| [2 * pair, 2 * pair + 1])),
        (12, edges(144, |pair| [pair / 12, pair % 12])),
    ];
    for (vertices, graph) in graphs {
        let picture = on_graph(&graph);
        let [x, y, radius] = ["cx", "cy", "r"].map(|name| numbers(&picture, "<circle", name));
        for (a, b) in (0..vertices).flat_map(|b| (0..b).map(move |a| (a, b))) {
            assert!((x[a] - x[b]).hypot(y[a] - y[b]) > 2.0 * radius[0], "{graph}");
        }
    }
}

#[test]
fn edges_have_arrows_where_some_lead_one_way() {
    let wiring = read_wiring("a: a b\nb: a b c\nc: c".as_bytes()).unwrap();
    let svg = all_on(Puzzle::builder().wiring(wiring)).to_svg();
    assert_eq!((svg.matches("<path").count(), svg.matches("<polygon").count()), (2 * 2, 2 * 3));
}

#[test]
fn a_pattern_goal_stands_beside_the_board() {
    let goal = Goal::Partial { board: "10/00".parse().unwrap(), free: "00/01".parse().unwrap() };
    let picture = all_on(Puzzle::builder().rule(Rule::PLUS).goal(goal));
    assert_eq!(texts(&picture)[2..], ["Board", "Goal", "?", "Presses"]);
}

#[test]
fn a_hexagon_is_made_of_hexagons() {
    let picture = all_on(Puzzle::builder().shape(Shape::Hexagon).size(Size::square(2).unwrap()));
    assert_eq!(picture.to_svg().matches("<polygon").count(), 2 * 7);
}

#[test]
fn dials_show_their_symbols_and_which_way_to_turn() {
    let dials = Puzzle::builder().rule(Rule::PLUS).symbols(["N", "E", "S", "W"]).reversible(true);
    let picture = all_on(dials.size(Size::square(1).unwrap()));
    assert_eq!(texts(&picture)[2..], ["Board", "E", "Presses; − turns backwards", "−1"]);
}

#[test]
fn the_buttons_of_lines_stand_at_their_ends() {
    let picture = all_on(Puzzle::builder().rule(Rule::LINES).size(Size::new(2, 3).unwrap()));
    // Twice five buttons, and a dot on those of both rows.
    assert_eq!(picture.to_svg().matches("<circle").count(), 2 * 5 + 2);
    assert_eq!(picture.to_svg().matches(" rx=").count(), 2 * 6);
}

#[test]
fn levels_are_numbered_and_show_their_minima() {
    let puzzle = Puzzle::new(Rule::PLUS, Size::square(3).unwrap());
    let pack = Generator::new(&puzzle, 1, &Budget::new()).fewest_in(1..=2).unwrap();
    let picture = Picture::of_levels(&Vec::from_iter(pack.levels(2).unwrap().map(Result::unwrap)));
    assert_eq!(texts(&picture), ["2 boards", "3×3, rule plus", "1: 1 press", "2: 2 presses"]);
}

#[test]
fn a_tally_has_a_bar_for_each_value() {
    let (plus, measures) = (Puzzle::builder().rule(Rule::PLUS), [Measure::Nullity]);
    let mut tally = Tally::new(&measures);
    swept(Sweep::new(plus, 1..=5, None, &measures)).iter().for_each(|row| tally.add(row));
    assert_eq!(
        texts(&Picture::of_tally("plus", &tally))[2..].join(" "),
        "10⁰ 10¹ sizes 0 1 2 3 4 nullity"
    );
}

#[test]
fn a_few_graphs_are_plotted_in_order_and_many_are_counted() {
    let measures = [Measure::Nullity];
    let sweep = unlit::research::GraphSweep::new(&Default::default(), &measures).unwrap();
    let drawn = |codes: &str, is_tallied| {
        let mut chart = unlit::picture::SweepChart::new("graphs", &measures, is_tallied);
        let budget = Budget::new();
        sweep.read(codes.as_bytes(), &budget).unwrap().for_each(|row| chart.add(&row.unwrap()));
        texts(&chart.draw())[1..].join(" ")
    };
    assert_eq!(drawn("A_\nBw\nCh\n", false), "graphs 0 1 2 nullity 1 2 3 place of the graph");
    assert!(drawn("A_\nBw\nCh\n", true).contains("2 to 4 vertices are counted together"));
    assert!(drawn(&"Bw\n".repeat(100), false).ends_with("place of the graph"));
    let many = "Bw\n".repeat(101);
    assert_eq!(drawn(&many, false), drawn(&many, true));
    assert!(drawn(&many, true).contains("the number of vertices is 3"));
}

#[test]
fn text_stays_text() {
    assert_eq!(texts(&titled("<b>&amp;\0\n\u{ffff}"))[1], "&lt;b&gt;&amp;amp;���");
}

#[cfg(feature = "png")]
mod png {
    use tiny_skia::Pixmap;
    use unlit::ErrorKind;

    use super::*;

    fn pixels(picture: &Picture) -> Pixmap {
        Pixmap::decode_png(&picture.to_png().unwrap()).unwrap()
    }

    fn look_alike(title: &str, other: &str) -> bool {
        pixels(&titled(title)) == pixels(&titled(other))
    }

    #[test]
    fn it_is_the_svg_at_twice_the_size() {
        let picture = lights_out("010/111/010");
        let image = pixels(&picture);
        let size = format!(r#"viewBox="0 0 {} {}""#, image.width() / 2, image.height() / 2);
        assert!(picture.to_svg().contains(&size));

        // Five lit tiles, each 86 pixels square but for its corners.
        let lit = image.data().chunks(4).filter(|pixel| *pixel == [0xf9, 0xb7, 0x2b, 0xff]).count();
        assert!((5 * 84 * 84..5 * 86 * 86).contains(&lit), "{lit}");
    }

    #[test]
    fn a_character_that_the_font_lacks_is_a_box() {
        assert!(look_alike("日", "本"));
        assert!(!look_alike("日", " "));
        assert!(look_alike("", " "));
    }

    #[test]
    fn hebrew_runs_from_right_to_left_and_arabic_is_joined() {
        const FORCE_RIGHTWARD: char = '\u{202d}';
        assert!(look_alike("a אב", &format!("{FORCE_RIGHTWARD}a בא")));
        // The letter beh twice, and its initial and final forms.
        assert!(look_alike("\u{628}\u{628}", "\u{fe91}\u{fe90}"));
    }

    #[test]
    fn too_many_pixels_are_refused() {
        assert_eq!(titled(&"w".repeat(20_000)).to_png().unwrap_err().kind(), ErrorKind::Limit);
    }
}
