//! Choosing a convolution's method by timing the candidates. The choice is kept in the disk cache,
//! so that later runs make it too.

use super::job::Job;
use super::methods::{Candidate, Plan, vendor};
use crate::device::GpuInfo;
use crate::device::exec::cache;
use crate::device::settings::{TUNE, Tuning, warn};
use crate::error::Kind;
use crate::prelude::*;
use std::time::{Duration, Instant};
use xxhash_rust::xxh3::xxh3_128;

/// How many of a library's engines are tried.
const ENGINES: usize = 6;
/// A method is not tried if its estimate is more than so many times the best time so far.
const HOPELESS: f64 = 5.0;
/// A timing repeats a plan until it has taken about this long.
const TIMING: Duration = Duration::from_micros(500);
const MOST_REPEATS: f64 = 16.0;

struct Timed {
    name: String,
    plan: Plan,
    time: f64,
}

/// `None` if there is no memory to try any.
pub fn fastest(cx: &Cx, gpu: &GpuInfo, job: &Job, methods: &[Candidate]) -> Result<Option<Plan>> {
    let version = env!("CARGO_PKG_VERSION");
    let names: Vec<_> = methods.iter().map(|candidate| candidate.method.name()).collect();
    let exponent = vendor::scale_exponent(job);
    let key = format!("{version} {:?} {} {exponent} {names:?}", gpu.name, job.problem);
    let key = xxh3_128(key.as_bytes());
    if let Some(plan) = saved(cx, job, methods, key)? {
        return Ok(Some(plan));
    }

    // The weights are added to, so the trials get others.
    let mut trial = job.clone();
    if job.is_backward_weight() {
        trial.operands.weight = cx.duplicate(&job.operands.weight)?;
    }
    let mut best: Option<Timed> = None;
    for &Candidate { method, estimate } in methods {
        if best.as_ref().is_some_and(|best| estimate > HOPELESS * best.time) {
            continue;
        }
        for (rank, plan) in method.plans(cx, job, ENGINES)?.into_iter().enumerate() {
            let time = match microseconds(cx, &trial, &plan) {
                Err(error) if error.kind() == Kind::OutOfMemory => continue,
                time => time?,
            };
            let name = format!("{} {rank}", method.name());
            if TUNE.get() == Tuning::Logged {
                let problem = job.problem;
                warn(&format!("{problem}: {name} takes {time:.1} µs, estimate {estimate:.1}"));
            }
            if best.as_ref().is_none_or(|best| time < best.time) {
                best = Some(Timed { name, plan, time });
            }
        }
    }
    Ok(best.map(|best| {
        cache::write(key, best.name.as_bytes());
        best.plan
    }))
}

/// The plan that an earlier run chose, if it can still be made.
fn saved(cx: &Cx, job: &Job, methods: &[Candidate], key: u128) -> Result<Option<Plan>> {
    let choice = cache::read(key).and_then(|bytes| {
        let (name, rank) = str::from_utf8(&bytes).ok()?.split_once(' ')?;
        let Candidate { method, .. } =
            methods.iter().find(|candidate| candidate.method.name() == name)?;
        Some((method, rank.parse::<usize>().ok().filter(|&rank| rank < ENGINES)?))
    });
    let Some((method, rank)) = choice else { return Ok(None) };
    Ok(method.plans(cx, job, rank + 1)?.into_iter().nth(rank))
}

/// By the clock, so that a plan's CPU time counts when that is the longer.
fn microseconds(cx: &Cx, job: &Job, plan: &Plan) -> Result<f64> {
    let queue = cx.queue()?;
    let time = |repeats: u32| -> Result<Duration> {
        let start = Instant::now();
        (0..repeats).try_for_each(|_| plan.run(cx, job))?;
        queue.synchronize().map(|()| start.elapsed() / repeats)
    };
    // The first run compiles kernels, and waits for the caller's earlier work.
    time(1)?;
    let once = time(1)?;
    let repeats = TIMING.div_duration_f64(once).clamp(1.0, MOST_REPEATS);
    Ok(time(repeats as u32)?.min(once).as_secs_f64() * 1e6)
}
