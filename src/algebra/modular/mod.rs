//! Linear algebra modulo any K from 2 to 255.

mod elimination;
mod modulus;
mod prime_power;

pub(crate) use elimination::Elimination;
pub(crate) use modulus::Modulus;
