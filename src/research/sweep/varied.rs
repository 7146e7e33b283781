//! Which sides a sweep varies.

use super::{Row, Sizes};

/// Which sides a sweep varies, and so what its rows are plotted or listed against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Varied {
    Squares,
    Rows,
    Cols,
    Rectangles,
}

impl Varied {
    pub fn of_sizes(sizes: &Sizes) -> Self {
        match &sizes.cols {
            None => Self::Squares,
            Some(cols) => Self::varying(sizes.rows.len() > 1, cols.len() > 1),
        }
    }

    #[cfg(feature = "svg")]
    pub fn of_rows(rows: &[Row]) -> Self {
        if rows.iter().all(|row| row.rows == row.cols) {
            return Self::Squares;
        }
        let varies = |side: fn(&Row) -> usize| rows.iter().any(|row| side(row) != side(&rows[0]));
        Self::varying(varies(|row| row.rows), varies(|row| row.cols))
    }

    fn varying(varies_rows: bool, varies_cols: bool) -> Self {
        match (varies_rows, varies_cols) {
            (true, true) => Self::Rectangles,
            (false, true) => Self::Cols,
            (_, false) => Self::Rows,
        }
    }

    /// The side that varies.
    pub fn side(self, row: &Row) -> usize {
        if self == Self::Cols { row.cols } else { row.rows }
    }
}
