//! Every speed in `docs/performance.md`, each beside a peer or a baseline from the same run.
//!
//! `cargo bench` runs the groups that need nothing installed, and `cargo bench -- m4ri ntl` runs
//! the groups that are named. Each comparison first checks that both sides give the same answer.

mod baselines;
mod cpu_time;
mod families;
mod huge;
mod inputs;
mod measure;
mod order;
mod peers;
mod plain_chase;
mod processes;
mod reach;
mod readers;
mod searches;
mod sparse;
mod textbook;

const OWN: &[(&str, fn())] = &[
    ("textbook", baselines::textbook),
    ("methods", baselines::methods),
    ("structure", huge::structure),
    ("scaling", huge::scaling),
    ("searches", searches::searches),
    ("loose", reach::loose),
    ("reach", reach::reach),
    ("order", order::order),
    ("readers", readers::readers),
    ("packs", families::packs),
    ("stencils", processes::stencils),
    ("large-stencils", processes::large_stencils),
    ("lines", processes::lines),
    ("cliffs", processes::cliffs),
    ("sweeps", processes::sweeps),
    ("batches", processes::batches),
];
const PEERS: &[(&str, fn())] = &[
    ("m4ri", peers::m4ri),
    ("m4ri-large", peers::m4ri_large),
    ("ntl", peers::ntl),
    ("geng", families::geng),
    ("highs", sparse::beside_highs),
];

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let find = |name: &String| {
        let group = OWN.iter().chain(PEERS).find(|group| group.0 == name);
        *group.unwrap_or_else(|| panic!("there is no group named {name}"))
    };
    let groups = if wanted.is_empty() { OWN.to_vec() } else { wanted.iter().map(find).collect() };
    println!("best back end: {}", unlit::Backend::best());
    for (name, run) in groups {
        println!("\n{name}");
        run();
    }
}
