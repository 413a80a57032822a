//! The wave that the calling thread is holding back.

use super::chain::Chain;
use super::send::send;
use super::wave::Wave;
use crate::device::Queue;
use crate::device::driver::{Context, held};
use crate::device::exec::fused::Compile;
use crate::error::Result;
use std::cell::Cell;

struct Held {
    queue: Queue,
    when: Compile,
    wave: Wave,
}

impl Held {
    /// The caller may have made another device current since the calls were held. If it has reset
    /// this one, their memory is gone and so are they.
    fn send_all(&mut self) -> Result {
        let chains = self.wave.take_all();
        let send = || send(self.queue, self.when, &chains);
        match self.queue.gpu {
            _ if chains.is_empty() => Ok(()),
            Some(gpu) if Context::current().ok() != Some(gpu) => {
                gpu.while_current(send).unwrap_or(Ok(()))
            }
            _ => send(),
        }
    }
}

/// A thread that ends sends what it holds.
impl Drop for Held {
    fn drop(&mut self) {
        // There is no call left to report a failure to.
        let _ = self.send_all();
    }
}

thread_local! {
    /// Taken out while it is worked on, since freeing memory may run the caller's code.
    static HELD: Cell<Option<Held>> = const { Cell::new(None) };
}

/// Holds a call back, and queues the earlier ones that it cannot be fused with.
pub fn hold(queue: Queue, when: Compile, call: Chain) -> Result {
    // In an exit handler the thread has nowhere left to keep it.
    let Ok(before) = HELD.try_with(Cell::take) else { return send(queue, when, &[call]) };
    let mut held = before.unwrap_or(Held { queue, when, wave: Wave::default() });
    if (held.queue, held.when) != (queue, when) {
        held.send_all()?;
        (held.queue, held.when) = (queue, when);
    }
    let due = held.wave.add(call);
    let outcome = send(queue, when, &due);
    HELD.set(Some(held));
    held::set_sender(send_held);
    outcome
}

fn send_held() -> Result {
    let held = HELD.try_with(Cell::take).ok().flatten();
    held.map_or(Ok(()), |mut held| held.send_all())
}
