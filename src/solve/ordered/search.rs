//! A* search over positions (Hart, Nilsson and Raphael, 1968).
//!
//! It always goes on from the position whose effort so far, plus the guide's estimate of the rest,
//! is least, and among equals from the one nearest the goal. While no estimate is too high, the
//! first way to the goal is the best. An edge is a whole run of one move, so that runs can be
//! counted. The cost is the positions that look better than the answer: only those on one path
//! where the algebra's presses have a legal order, and at worst every position that can be reached.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use super::Effort;
use super::guide::Guide;
use super::moves::Moves;
use crate::algebra::memory;
use crate::base::{Result, limits};
use crate::run::Call;

pub(super) enum Ending {
    /// Each run in playing order, as a button and its steps.
    Found(Vec<(usize, i16)>),
    /// No position that can be reached is a goal.
    Exhausted,
}

#[derive(Clone, Copy)]
struct Node {
    effort: Effort,
    parent: u32,
    /// The run that leads here from the parent: so many times the move of this number.
    step: u32,
    times: u8,
    is_expanded: bool,
}

pub(super) struct Search<'a> {
    moves: &'a Moves,
    /// How many times an estimate counts. Above 1, the search is quicker and proves nothing.
    weight: u64,
    /// It gives up when it has met more positions than this.
    pub patience: usize,
    lights: usize,
    /// The position of each node, one after another.
    positions: Vec<u8>,
    nodes: Vec<Node>,
    by_position: HashTable<u32>,
    /// The whole estimate of each waiting node, and the part of it that is left.
    queue: BinaryHeap<Reverse<(Effort, u32, u32)>>,
    /// With a weight of 1, no way to a goal costs less.
    pub lower_bound: u64,
}

impl<'a> Search<'a> {
    pub fn new(moves: &'a Moves, start: &[u8], weight: u64) -> Self {
        let root =
            Node { effort: Effort::NONE, parent: 0, step: u32::MAX, times: 0, is_expanded: false };
        let mut by_position = HashTable::new();
        by_position.insert_unique(hash(start), 0, |_| 0);
        Self {
            moves,
            weight,
            patience: usize::MAX,
            lights: start.len(),
            positions: start.to_vec(),
            nodes: vec![root],
            by_position,
            queue: BinaryHeap::from([Reverse((Effort::NONE, 0, 0))]),
            lower_bound: 0,
        }
    }

    /// Fails past the limit on positions, or when the call is spent.
    pub fn run(
        &mut self,
        guide: &mut Guide,
        goals: &[Vec<Option<u8>>],
        call: &Call,
    ) -> Result<Ending> {
        let mut position = vec![0; self.lights];
        let turns_per_check = ((1 << 20) / (self.lights * self.moves.all.len() + 1)).clamp(1, 1024);
        call.begin("searching the positions", 0);
        for turn in 1.. {
            let Some(Reverse((estimate, _, node))) = self.queue.pop() else { break };
            if std::mem::replace(&mut self.nodes[node as usize].is_expanded, true) {
                continue;
            }
            self.lower_bound = self.lower_bound.max(estimate.cost());
            let is_reached = |goal: &Vec<Option<u8>>| {
                goal.iter()
                    .zip(self.position(node))
                    .all(|(due, &state)| due.is_none_or(|due| due == state))
            };
            if goals.iter().any(is_reached) {
                let mut runs = Vec::from_iter(self.runs_back_from(node));
                runs.reverse();
                return Ok(Ending::Found(runs));
            }
            if turn % turns_per_check == 0 {
                call.check()?;
            }
            if self.nodes.len() > self.patience {
                return Err(limits::POSITIONS.passed());
            }
            guide.follow(self.runs_back_from(node));
            self.expand(node, guide, &mut position)?;
        }
        Ok(Ending::Exhausted)
    }

    fn position(&self, node: u32) -> &[u8] {
        &self.positions[node as usize * self.lights..][..self.lights]
    }

    fn runs_back_from(&self, node: u32) -> impl Iterator<Item = (usize, i16)> {
        let path =
            std::iter::successors(Some(node), |&node| Some(self.nodes[node as usize].parent));
        path.take_while(|&node| node != 0).map(|node| {
            let Node { step, times, .. } = self.nodes[node as usize];
            let step = &self.moves.all[step as usize];
            (step.button, step.way * i16::from(times))
        })
    }

    fn expand(&mut self, parent: u32, guide: &Guide, position: &mut [u8]) -> Result<()> {
        let moves = self.moves;
        let from = self.nodes[parent as usize];
        // The run that led here has been tried at every length already.
        for (step, number) in moves.all.iter().zip(0..).filter(|&(_, number)| number != from.step) {
            position.copy_from_slice(self.position(parent));
            for times in 1..=u8::MAX {
                if !moves.make(step, position) {
                    break;
                }
                let effort = from.effort + Effort::new(u64::from(times) * step.cost, 1);
                let node = Node { effort, parent, step: number, times, is_expanded: false };
                let index = self.index_of(position)?;
                let known = &mut self.nodes[index as usize];
                if known.effort.cost() < effort.cost() {
                    // The rest of this run is cheaper from there too.
                    break;
                } else if effort < known.effort && !known.is_expanded {
                    *known = node;
                    let left = guide.estimate_after(step.button, step.way * i16::from(times));
                    let nearness = u32::try_from(left.cost()).unwrap_or(u32::MAX);
                    self.queue.try_reserve(1).map_err(memory::refusal)?;
                    self.queue.push(Reverse((effort + left.times(self.weight), nearness, index)));
                }
            }
        }
        Ok(())
    }

    /// The node of a position. One that is new has not been reached at any cost.
    #[inline]
    fn index_of(&mut self, position: &[u8]) -> Result<u32> {
        let own_hash = hash(position);
        if let Some(&known) =
            self.by_position.find(own_hash, |&node| self.position(node) == position)
        {
            return Ok(known);
        }
        let Self { positions, nodes, by_position, lights, .. } = self;
        limits::POSITIONS.check(nodes.len() + 1)?;
        limits::POSITION_BYTES.check(positions.len() + *lights)?;
        if nodes.len() == nodes.capacity() {
            memory::check_room(2 * (size_of_val(&nodes[..]) + positions.len()) + 16 * nodes.len())?;
        }
        let index = nodes.len() as u32;
        positions.extend_from_slice(position);
        nodes.push(Node { effort: Effort::ENDLESS, is_expanded: false, ..nodes[0] });
        by_position.insert_unique(own_hash, index, |&node| {
            hash(&positions[node as usize * *lights..][..*lights])
        });
        Ok(index)
    }
}

#[inline]
fn hash(position: &[u8]) -> u64 {
    FixedState::default().hash_one(position)
}
