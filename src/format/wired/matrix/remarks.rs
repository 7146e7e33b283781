//! What a matrix's comments and rulings say of its entries.

use crate::base::{Result, Setting, message};
use crate::format::table::Token;
use crate::format::text::Span;

/// What stands before the order of a finite field, and before that of a ring of residues.
const FIELDS: [&str; 4] = ["gf(", "finitefield(", "f_{", "f_"];
const RINGS: [&str; 8] = ["order=", "modulo ", "modulus ", "mod ", "mod(", "z_{", "z_", "z/"];

/// Refuses a line that names an extension field, or another modulus.
pub fn check_field(line: Span, states: u8) -> Result<()> {
    /// A remark stands at the start, and a line of entries may be huge.
    const SEARCHED: usize = 200;
    let text = String::from_iter(line.text.chars().take(SEARCHED)).to_lowercase();
    let field = FIELDS.iter().find_map(|mark| order_after(&text, mark));
    if let Some(order) = field.filter(|&order| is_higher_prime_power(order)) {
        return Err(line
            .error(format!("this matrix is over the extension field GF({order}), but lights count modulo a number"))
            .hint("write each entry as a block over the prime field"));
    }
    let order = field.or_else(|| RINGS.iter().find_map(|mark| order_after(&text, mark)));
    if let Some(order) = order.filter(|&order| order > 1 && order != u32::from(states)) {
        let reason =
            format!("this says that entries count modulo {order}, but there are {states} states");
        return Err(line.error(reason).hint(message![
            "say ",
            Setting::States.set_to(order),
            ", or delete the remark"
        ]));
    }
    Ok(())
}

/// The number after a mark that begins a word, as in `GF(7)` or `GF(2^3)`.
fn order_after(text: &str, mark: &str) -> Option<u32> {
    fn number(text: &str) -> Option<(u32, &str)> {
        let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        Some((digits.parse().ok()?, rest))
    }
    let (start, _) = text
        .match_indices(mark)
        .find(|&(start, _)| !text[..start].ends_with(char::is_alphabetic))?;
    let (base, rest) = number(text[start + mark.len()..].trim_start())?;
    let exponent = rest
        .strip_prefix('^')
        .or(rest.strip_prefix("**"))
        .and_then(|rest| number(rest.trim_start_matches('{')));
    Some(exponent.map_or(base, |(exponent, _)| base.checked_pow(exponent).unwrap_or(1 << 31)))
}

fn is_higher_prime_power(order: u32) -> bool {
    let least_factor = (2..=order.isqrt()).find(|&factor| order.is_multiple_of(factor));
    least_factor.is_some_and(|prime| prime.pow(order.ilog(prime)) == order)
}

/// Refuses a bar before the last column alone, which parts a system from its right-hand side.
pub fn check_augmented(line: Span) -> Result<()> {
    let is_entry = |word: &&str| word.contains(|symbol: char| symbol.is_ascii_digit());
    let count = |text: &str| text.split([' ', '\t', ',', '&']).filter(is_entry).take(2).count();
    let has_last_bar = || {
        let first_row = line.text.split([';', '/']).next().unwrap_or_default();
        let row = first_row.trim_matches(|symbol: char| symbol == '|' || symbol.is_whitespace());
        let Some((left, right)) = row.split_once(['|', '│']) else { return false };
        let is_latex = left.ends_with(['c', 'r', 'l'])
            && ["c}", "r}", "l}", "c]", "r]"].iter().any(|last| right.starts_with(last));
        is_latex || count(left) > 1 && count(right) == 1 && !right.contains('|')
    };
    if line.text.contains(['|', '│']) && has_last_bar() {
        let error = line.error("the column after the bar could be a button, or the board");
        return Err(error.hint("delete the bar, or delete that column and give it as the board"));
    }
    Ok(())
}

/// Refuses a header whose corner says that the rows are buttons.
pub fn check_corner(line: Span) -> Result<()> {
    let is_button = |word: &str| Token(word).is_any(&["button", "buttons"]);
    let corner = line.text.trim_start_matches(['|', ' ']).split_once([',', ';', '\t', '|']);
    if corner.is_some_and(|(corner, _)| is_button(corner.trim())) {
        let error = line.error("this table has a row for each button, and a matrix has a column");
        return Err(error.hint(message!["read it with ", Setting::Wiring]));
    }
    Ok(())
}
