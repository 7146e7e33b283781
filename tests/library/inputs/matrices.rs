//! Matrices, from SciPy, NumPy, pandas and LaTeX.

use super::Kind::Matrix;

fn market(kind: &str, rest: &str) -> String {
    format!("%%MatrixMarket matrix {kind}\n{rest}")
}

#[test]
fn entries_with_signs() {
    Matrix.states(4).reads(
        "1 3 0/0 1 3",
        "",
        &[
            "1 -1 0\n0 +1 -5",
            "[[ 1. -1. -0.]\n [ 0.  1. -1.]]",
            "1,−1,0\n0,1,−1",
            &market("array integer general", "2 3\n1\n0\n-1\n1\n0\n-5"),
        ],
    );
    Matrix.plain().reads("1 1/0 1", "a header", &[",A,B\nleft,1,-1\nright,0,1"]);
    Matrix.states(4).refuses(&[
        ("1 +4\n0 1", "'4' is no state"),
        (&market("array integer general", "1 1\n4"), "an entry of 4"),
    ]);
}

#[test]
fn all_that_scipy_writes() {
    Matrix.states(11).reads(
        "10 1/0 1",
        "each column is a button",
        &[&market("array real general", "%\n2 2\n1E1\n0\n1\n1")],
    );
    Matrix.plain().reads(
        "1 1/0 1",
        "each column is a button",
        &[
            &market("array unsigned-integer general", "%\n2 2\n1\n0\n1\n1"),
            &market("array complex general", "2 2\n1 0\n0 0\n1 0\n1 -0"),
        ],
    );
    Matrix.states(3).reads(
        "0 2/1 0",
        "each column is a button",
        &[&market("array real skew-symmetric", "%\n2 2\n1")],
    );
    Matrix.states(3).reads(
        "0 0/0 1",
        "repeated entries added up",
        &[&market("coordinate integer general", "2 2 3\n1 1 1\n1 1 2\n2 2 1")],
    );
    Matrix.plain().refuses(&[
        (&market("array complex general", "1 1\n1 1"), "an imaginary part of 0"),
        (
            &market("coordinate pattern symmetric", "2 2 2\n1 2\n2 1"),
            "line 4, column 1: by symmetry, the entry of line 3 is given again",
        ),
    ]);
}

#[test]
fn remarks_on_the_entries() {
    let over = |field| {
        market("coordinate integer general", &format!("% Field: {field}\n1 2 2\n1 1 1\n1 2 -1"))
    };
    Matrix.plain().refuses(&[(&over("GF(3)"), "modulo 3, but there are 2 states; say --states 3")]);
    Matrix.states(3).reads("1 2", "", &[&over("GF(3)")]);
    Matrix.states(4).refuses(&[
        (&over("GF(2^2) PrimitiveP(x): x^2+x+1"), "the extension field GF(4)"),
        ("matrix(GF(4), [[1,0],[0,1]])", "extension field"),
    ]);
    for augmented in [
        "\\left[\\begin{array}{cc|c} 1&1&0 \\\\ 0&1&1 \\end{array}\\right]",
        "[1 1 | 0]\n[0 1 | 1]",
    ] {
        Matrix.plain().refuses(&[(augmented, "the column after the bar")]);
    }
    Matrix.plain().reads("1 1 0/0 1 1", "", &["| 1 | 1 | 0 |\n| 0 | 1 | 1 |"]);
}

#[test]
fn a_second_matrix_is_not_told_to_be_a_batch() {
    Matrix.plain().refuses(&[(
        "1 1 0\n1 1 1\n\n1 0 1",
        "line 4, column 1: another board seems to begin here; give just one",
    )]);
}

#[test]
fn a_table_with_a_row_for_each_button_is_no_matrix() {
    Matrix.plain().refuses(&[("button,a,b\nA,1,1\nB,0,1", "read it with --wiring")]);
}

#[test]
fn one_label_does_not_serve_the_rows_that_a_size_line_makes() {
    Matrix.plain().refuses(&[("2 1\nq 1 1", "line 2, column 1: there are 2 rows, but 1 label")]);
}
