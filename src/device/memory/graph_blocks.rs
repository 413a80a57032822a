//! Blocks that have been freed, but that a live graph uses.

use super::users::Users;
use crate::device::base::Ptr;
use crate::device::driver::recording::Recording;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Weak};

/// They are kept by graph, so that finding a spare one or a dead graph's looks at no other block.
#[derive(Default)]
pub struct GraphBlocks(BTreeMap<usize, OfGraph>);

struct OfGraph {
    graph: Weak<Recording>,
    /// By size. These hold nothing between replays, so the graph's later work may have them.
    spare: BTreeSet<(usize, Ptr)>,
    others: Vec<(Ptr, Users)>,
}

impl GraphBlocks {
    /// Keeps a block until a graph that is among its users is gone.
    pub fn park(&mut self, graph: Weak<Recording>, ptr: Ptr, bytes: usize, users: Users) {
        let fresh = || OfGraph { graph: graph.clone(), spare: BTreeSet::new(), others: Vec::new() };
        let own = self.0.entry(graph.as_ptr().addr()).or_insert_with(fresh);
        if users.is_spare() {
            own.spare.insert((bytes, ptr));
        } else {
            own.others.push((ptr, users));
        }
    }

    /// The smallest of a graph's spare blocks whose size is in a range.
    pub fn take_spare(
        &mut self,
        graph: &Arc<Recording>,
        least: usize,
        most: usize,
    ) -> Option<(usize, Ptr)> {
        let spare = &mut self.0.get_mut(&Arc::as_ptr(graph).addr())?.spare;
        let found =
            *spare.range((least, Ptr::NULL)..).next().filter(|&&(bytes, _)| bytes <= most)?;
        spare.take(&found)
    }

    /// The blocks of the graphs that are gone, with whoever else may still use them.
    pub fn take_of_dead_graphs(&mut self) -> Vec<(Ptr, Users)> {
        let mut blocks = Vec::new();
        self.0.retain(|_, own| {
            let is_alive = own.graph.strong_count() > 0;
            if !is_alive {
                blocks.extend(own.spare.iter().map(|&(_, ptr)| (ptr, Users::default())));
                blocks.append(&mut own.others);
            }
            is_alive
        });
        blocks
    }
}
