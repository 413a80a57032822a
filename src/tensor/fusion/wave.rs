//! The planner: which held calls form a chain, and which chains share a launch.

use super::chain::Chain;
use crate::device::exec::fused::FusedLaunch;
use smallvec::SmallVec;

/// With this many elements a wave keeps a GPU busy, and holding more would only pin memory.
const ENOUGH_ELEMENTS: i64 = 1 << 22;

/// Chains that may run in any order or at once, because none conflicts with another.
#[derive(Default)]
pub struct Wave {
    chains: Vec<Chain>,
}

impl Wave {
    /// Takes the next call, and gives back the chains that must be queued now.
    pub fn add(&mut self, call: Chain) -> Vec<Chain> {
        if let Err(call) = self.join(call) {
            return std::mem::replace(&mut self.chains, vec![call]);
        }
        let words: usize = self.chains.iter().map(Chain::words).sum();
        let older = self.chains.len() - 1;
        let elements: i64 = self.chains[..older].iter().map(|chain| chain.extent.count()).sum();
        // The newest chain stays, since the next call is likely to continue it.
        let is_full = words > FusedLaunch::MOST_WORDS || elements >= ENOUGH_ELEMENTS;
        if is_full { self.chains.drain(..older).collect() } else { Vec::new() }
    }

    pub fn take_all(&mut self) -> Vec<Chain> {
        std::mem::take(&mut self.chains)
    }

    fn conflicting(&self, call: &Chain) -> SmallVec<[usize; 8]> {
        (0..self.chains.len()).filter(|&i| self.chains[i].conflicts_with(call)).collect()
    }

    /// Makes one chain, the newest, of the call and all that it depends on.
    fn join(&mut self, mut call: Chain) -> Result<(), Chain> {
        let mut earlier = self.conflicting(&call);
        if earlier.is_empty() {
            self.chains.push(call);
            return Ok(());
        }
        let mut has_split = false;
        for &i in earlier.iter().rev() {
            if let Some(parts) = self.chains[i].split(call.extent) {
                call.reshape(parts[0].extent);
                self.chains.splice(i..=i, parts);
                has_split = true;
            }
        }
        if has_split {
            earlier = self.conflicting(&call);
        }

        let mut extents = earlier.iter().map(|&i| self.chains[i].extent);
        let extent = extents.find(|extent| !extent.is_flat()).unwrap_or(call.extent);
        let fits = call.reshape(extent)
            && earlier.iter().all(|&i| self.chains[i].reshape(extent))
            && Chain::can_join(earlier.iter().map(|&i| &self.chains[i]), &call);
        if !fits && !earlier.is_empty() {
            return Err(call);
        }
        let joined = earlier.iter().enumerate().map(|(removed, i)| self.chains.remove(i - removed));
        let joined = joined.chain([call]).reduce(|mut chain, later| {
            chain.append(later);
            chain
        });
        self.chains.extend(joined);
        Ok(())
    }
}
