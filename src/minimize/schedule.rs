//! Sharing time and shards among the parts.

use std::sync::Arc;

use super::coset::Coset;
use super::incumbent::Rest;
use super::plan::Job;
use super::portfolio::Portfolio;
use super::rounds::{Proof, Rounds};
use super::{COUNTING, Found, Problem, Request, Scope, Search, tiny};
use crate::algebra::Digits;
use crate::base::{Error, Result};
use crate::run::{Call, Share};

const PLANNING: &str = "planning";

/// The lightest vector in `start` plus the kernel, or the lightest found in time.
///
/// Fails only if a forced search does not fit.
pub(crate) fn minimize(
    problem: &Arc<Problem>,
    start: Digits,
    request: Request,
    call: &Call,
) -> Result<Found> {
    let is_free = request.search == Search::Auto && request.excluded != Some(tiny::NAME);
    if problem.dimension() == 0 || is_free && tiny::fits(problem, request.tuning) {
        let (cost, best) = tiny::lightest(problem, start);
        return Ok(Found::proven(best, cost, Some(tiny::NAME)));
    }
    let cost = problem.costs.total(&start);
    let coset = Coset::whole(problem, start, request);
    if cost <= request.floor && !coset.keeps_ties {
        return Ok(Found::proven(coset.start, cost, Some(COUNTING)));
    }
    call.show_bounds(Some((request.floor, cost)));
    let found = search(Portfolio::of(&coset), coset, call);
    call.show_bounds(None);
    found
}

pub(super) fn search(portfolio: Portfolio, coset: Coset, call: &Call) -> Result<Found> {
    let problem = coset.problem.clone();
    let mut request = coset.request;
    // A plan that a clock could cut short would differ from shard to shard.
    let planning =
        &if matches!(request.scope, Scope::Shard(_)) { call.untimed() } else { call.clone() };
    let job = planning.measured(PLANNING, || Job::new(coset, &portfolio, planning));
    if let Some(found) = search_before_planning(&job, &portfolio, planning) {
        if found.is_finished {
            return Ok(found);
        }
        request.floor = found.lower;
    }
    let mut whole = job.coset.start.clone();
    let mut jobs = Vec::new();
    planning.measured(PLANNING, || {
        job.plan(&portfolio, portfolio.splitters, &mut whole, &mut jobs, planning)
    });
    if planning.is_spent() && matches!(request.scope, Scope::Shard(_)) {
        return Ok(Found::unsearched(whole, request.floor));
    }
    if let Some(job) = jobs
        .iter()
        .find(|job| job.proof.is_none() && portfolio.gradual.is_empty() && !planning.is_spent())
    {
        let nullity = job.coset.problem.dimension();
        return Err(Error::unsupported(format!(
            "the {} search cannot reach nullity {nullity} here",
            request.search
        )));
    }
    jobs.sort_by(|a, b| a.cycles.total_cmp(&b.cycles));
    let division =
        jobs.last().filter(|_| matches!(request.scope, Scope::Shard(_))).and_then(|job| {
            let origins = job.coset.origins.iter().flatten().map(|&origin| origin.into());
            Some(job.proof.as_ref()?.division(&job.coset)?.with_digest("part", origins))
        });

    let upper = problem.costs.total(&whole);
    let mut rest =
        Rest { lower: upper - jobs.iter().map(|job| job.start_cost).sum::<u64>(), upper };
    let mut is_finished = true;
    let mut prover = jobs.is_empty().then_some("presolve");
    for (left, job) in (1..=jobs.len()).rev().zip(jobs) {
        // Only the costliest part is divided; every shard solves the others for itself.
        let share = if left == 1 && division.is_some() { request.share() } else { Share::WHOLE };
        let call = &call.portion(if call.may_afford(job.cycles) { 1.0 } else { 1.0 / left as f64 });
        let Job { coset, start_cost, proof, cycles } = job;
        rest.upper -= start_cost;
        let incumbent = coset.incumbent(rest, call);
        incumbent.raise(request.floor.saturating_sub(rest.upper));
        let rounds = Rounds::new(&coset, &incumbent, call);
        is_finished &= rounds
            .search(proof.map(|strategy| Proof { strategy, cycles, share }), portfolio.gradual);
        prover = rounds.prover.get().or(prover);
        (rest.lower, rest.upper) = (rest.lower + incumbent.lower(), rest.upper + incumbent.cost());
        coset.write(incumbent.best(), &mut whole);
    }
    let lower = rest.lower.max(request.floor).min(rest.upper);
    let search = (lower == rest.upper).then(|| prover.unwrap_or(COUNTING));
    Ok(Found {
        best: whole,
        lower,
        is_finished: is_finished || lower == rest.upper,
        division,
        search,
    })
}

/// A board that a few presses solve needs no plan, however large its kernel is.
fn search_before_planning(job: &Job, portfolio: &Portfolio, call: &Call) -> Option<Found> {
    let coset = &job.coset;
    let tuning = job.coset.tuning();
    if coset.keeps_ties || job.cycles <= tuning.quick || portfolio.early_searches.is_empty() {
        return None;
    }
    let incumbent = coset.incumbent(Rest::default(), call);
    incumbent.raise(coset.request.floor);
    let cycles = tuning.early_search.min(job.cycles / tuning.doubtful_opening_ratio);
    let patience = match coset.request.scope {
        Scope::IfQuick => cycles,
        _ => tuning.early_search_patience.min(job.cycles / 4.0),
    };
    let rounds = Rounds::new(coset, &incumbent, call);
    rounds.open(portfolio.early_searches, cycles, patience);
    rounds.open(portfolio.early_tries, cycles, cycles);
    Some(match incumbent.is_proven() {
        true => Found::proven(
            incumbent.best(),
            incumbent.cost(),
            rounds.prover.get().or(Some(COUNTING)),
        ),
        false => Found::unsearched(incumbent.best(), incumbent.lower()),
    })
}
