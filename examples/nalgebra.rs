//! Builds the Lights Out matrix with nalgebra, solves it here, and checks the answer there.

use unlit::Budget;
use unlit::gf2::{Bits, Matrix};
use unlit::nalgebra_0_35::Gf2;
use unlit::nalgebra_0_35::nalgebra::{DMatrix, DVector};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = DMatrix::from_fn(5, 5, |a, b| Gf2::from(a.abs_diff(b) == 1));
    let identity = DMatrix::<Gf2>::identity(5, 5);
    let plus = path.kronecker(&identity) + identity.kronecker(&(&path + &identity));
    let all_on = DVector::from_element(25, Gf2::ONE);

    let factored = Matrix::try_from(&plus)?.eliminate(&Budget::new())?;
    let presses = factored.solve(&Bits::from(&all_on))?;

    assert_eq!(plus * DVector::from(&presses), all_on);
    println!("rank {}, and {presses} turns every light", factored.rank());
    Ok(())
}
