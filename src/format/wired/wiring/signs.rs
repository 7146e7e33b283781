//! Amounts in a list of lights, as in `left=+2 right=-1`.

use crate::base::{Result, quoted};
use crate::format::board::plain_char;
use crate::format::names::{Register, name_of};
use crate::format::text::{Field, Line, natural};

/// A light in a button's list, with its amount if one is written.
pub struct Mentioned<'a> {
    pub light: Field<'a>,
    pub amount: Option<i16>,
}

/// Whether a list may have amounts. It then cannot be read until the line of lights is known.
pub fn may_have_amounts(fields: &[Field]) -> bool {
    fields.iter().any(|field| !field.is_quoted() && field.raw.contains('='))
}

/// A name in quotes, or one that `listed` has, is never split. There may be spaces round an `=`.
pub fn mentions<'a>(
    line: Line<&str>,
    mut fields: &[Field<'a>],
    listed: Option<&Register>,
) -> Result<Vec<Mentioned<'a>>> {
    let is_open = |field: &Field| {
        !field.is_quoted() && listed.is_none_or(|listed| listed.find(&name_of(field)).is_none())
    };
    let mut all = Vec::<Mentioned>::new();
    while let [first, rest @ ..] = fields {
        fields = rest;
        let Some((name, sign)) = first.raw.rsplit_once('=').filter(|_| is_open(first)) else {
            all.push(Mentioned { light: first.clone(), amount: None });
            continue;
        };
        let next = rest.first().filter(|next| sign.is_empty() && is_open(next));
        let written = next.map_or(sign.trim(), |next| next.raw);
        let earlier = all.last().filter(|last| name.is_empty() && last.amount.is_none());
        let Some(amount) = signed(written).filter(|_| !name.is_empty() || earlier.is_some()) else {
            all.push(Mentioned { light: first.clone(), amount: None });
            continue;
        };
        let amount = i16::try_from(amount)
            .ok()
            .filter(|amount| amount.abs() <= u8::MAX.into())
            .ok_or_else(|| {
                line.error_at(first.raw, format!("no light can be turned by {}", quoted(written)))
                    .hint("a light has at most 255 states")
            })?;
        fields = &fields[next.iter().len()..];
        let light =
            all.pop_if(|_| name.is_empty()).map_or(Field::bare(name.trim_end()), |last| last.light);
        all.push(Mentioned { light, amount: Some(amount) });
    }
    Ok(all)
}

/// Whether a light's name could be meant as a light and an amount that lacks its sign.
pub fn lacks_sign(name: &str) -> bool {
    name.rsplit_once('=').is_some_and(|(light, amount)| {
        natural(amount.trim()).is_some() || light.is_empty() && amount.is_empty()
    })
}

fn signed(text: &str) -> Option<i128> {
    let text = String::from_iter(text.chars().map(plain_char));
    text.parse().ok().filter(|_| text.starts_with(['+', '-']))
}
