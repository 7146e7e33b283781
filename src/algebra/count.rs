//! Exact counts that can be astronomically large.

use std::collections::BTreeMap;
use std::fmt;

use num_bigint::BigUint;

/// An exact count of boards or solutions.
///
/// It displays in decimal, or as a power such as `2^100000` where a power's decimal form would
/// pass 1,000 digits. The alternate form, `{:#}`, is always decimal.
#[derive(Clone, Debug)]
pub struct Count(Form);

#[derive(Clone, Debug)]
enum Form {
    /// The exponent of each prime.
    Powers(BTreeMap<u8, u64>),
    Number(BigUint),
}

impl Count {
    /// The count, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        (self.log10() < 40.0).then(|| self.number().try_into().ok())?
    }

    /// The decimal logarithm, which is minus infinity for a count of 0.
    pub fn log10(&self) -> f64 {
        match &self.0 {
            Form::Powers(powers) => {
                powers.iter().map(|(&base, &power)| f64::from(base).log10() * power as f64).sum()
            }
            Form::Number(number) => {
                let dropped = number.bits().saturating_sub(64);
                let leading = u64::try_from(number >> dropped).unwrap_or(u64::MAX);
                (leading as f64).log10() + dropped as f64 * 2f64.log10()
            }
        }
    }

    /// The remainder on division by `modulus`, or `None` if that is 0.
    pub fn checked_rem(&self, modulus: u64) -> Option<u64> {
        let modulus = BigUint::from((modulus > 0).then_some(modulus)?);
        let congruent = match &self.0 {
            Form::Number(number) => number.clone(),
            Form::Powers(powers) => powers
                .iter()
                .map(|(&base, &power)| BigUint::from(base).modpow(&power.into(), &modulus))
                .product(),
        };
        (congruent % modulus).try_into().ok()
    }

    /// The product of `base^exponent` over the pairs.
    pub(crate) fn from_powers(powers: impl IntoIterator<Item = (u8, u64)>) -> Self {
        let mut exponents = BTreeMap::new();
        for (base, exponent) in powers.into_iter().filter(|&(_, exponent)| exponent > 0) {
            *exponents.entry(base).or_default() += exponent;
        }
        Self(Form::Powers(exponents))
    }

    /// The pairs of [`from_powers`](Self::from_powers), if it was made so.
    pub(crate) fn powers(&self) -> Option<Vec<(u8, u64)>> {
        let Form::Powers(powers) = &self.0 else { return None };
        Some(powers.iter().map(|(&base, &exponent)| (base, exponent)).collect())
    }

    pub(crate) fn from_number(number: BigUint) -> Self {
        Self(Form::Number(number))
    }

    pub(crate) fn number(&self) -> BigUint {
        match &self.0 {
            Form::Number(number) => number.clone(),
            Form::Powers(powers) => powers
                .iter()
                .map(|(&base, &power)| num_traits::Pow::pow(BigUint::from(base), power))
                .product(),
        }
    }
}

impl PartialEq for Count {
    fn eq(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Form::Powers(ours), Form::Powers(theirs)) => ours == theirs,
            _ => {
                // Only a power of about the right size is worth expanding.
                let [ours, theirs] = [self, other].map(|count| count.log10().max(0.0));
                (ours - theirs).abs() < 1.0 && self.number() == other.number()
            }
        }
    }
}

impl Eq for Count {}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Form::Powers(powers) if self.log10() >= 1000.0 && !f.alternate() => {
                let factors = powers.iter().map(|(base, power)| format!("{base}^{power}"));
                f.write_str(&factors.collect::<Vec<_>>().join("*"))
            }
            _ => self.number().fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_power_is_decimal_up_to_a_thousand_digits() {
        assert_eq!(Count::from_powers([(2, 3321)]).to_string().len(), 1000);
        assert_eq!(Count::from_powers([(2, 3322)]).to_string(), "2^3322");
        assert_eq!(format!("{:#}", Count::from_powers([(2, 3322)])).len(), 1001);
        assert_eq!(Count::from_powers([(2, 2), (3, 1)]).checked_rem(7), Some(5));
    }
}
