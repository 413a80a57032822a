//! Choosing a convolution's method, once for each problem and thread.

use super::job::{Job, Run};
use super::methods::{Candidate, Method, Plan, columns, direct, vendor};
use super::tuning;
use crate::device::GpuInfo;
use crate::device::vendor::convolution::{Geometry, Problem};
use crate::error::Kind;
use crate::prelude::*;
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

/// A batch goes through in parts whose input and output have at most so many elements, which keeps
/// their offsets in 32 bits and their workspace within the limit.
const LARGEST_PART: i64 = 1 << 26;
const MOST_PLANS: usize = 1024;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    /// Names the context, which a reset replaces.
    gpu: Option<*const GpuInfo>,
    problem: Problem,
    scale_exponent: i32,
    is_tuned: bool,
}

thread_local! {
    /// Each thread has its own, since cuDNN's plans may not run in two threads at once.
    static PLANS: RefCell<HashMap<Key, Rc<Plan>>> = RefCell::default();
}

pub fn run(cx: &Cx, job: &Job) -> Result {
    if job.is_local {
        return columns::run(cx, job);
    }
    let g = &job.problem.geometry;
    let samples_at_once = LARGEST_PART / (g.input_count().max(g.output_count()) / g.batch);
    if g.batch <= samples_at_once.max(1) {
        return run_part(cx, job);
    }
    let mut parts = Run::covering(g.batch, samples_at_once).peekable();
    let plan = plan_for(cx, &job.samples(*parts.peek().expect("a batch has samples"))?)?;
    if plan.takes_any_batch() {
        return plan.run(cx, job);
    }
    parts.try_for_each(|part| run_part(cx, &job.samples(part)?))
}

/// When memory is short, this tries half the batch at a time, and at last does without a workspace.
fn run_part(cx: &Cx, job: &Job) -> Result {
    let plan = plan_for(cx, job)?;
    match plan.run(cx, job) {
        Err(error) if error.kind() == Kind::OutOfMemory && plan.can_be_redone(job) => {
            let Geometry { batch, .. } = job.problem.geometry;
            if batch == 1 {
                return direct::run(cx, job);
            }
            Run::covering(batch, batch - 1).try_for_each(|half| run_part(cx, &job.samples(half)?))
        }
        done => done,
    }
}

fn plan_for(cx: &Cx, job: &Job) -> Result<Rc<Plan>> {
    let gpu = cx.gpu_info()?;
    let key = Key {
        gpu: gpu.map(std::ptr::from_ref),
        problem: job.problem,
        scale_exponent: vendor::scale_exponent(job),
        is_tuned: gpu.is_some() && cx.tunes()?,
    };
    if let Some(plan) = remembered(&key) {
        return Ok(plan);
    }
    let methods = Method::candidates(gpu, &job.problem);
    let plan = match gpu.filter(|_| key.is_tuned) {
        // Nothing can be timed while a graph is recorded, so a later call will tune.
        Some(_) if cx.queue()?.recording()?.is_some() => {
            return first_usable(cx, job, &methods).map(Rc::new);
        }
        Some(gpu) => tuning::fastest(cx, gpu, job, &methods)?,
        None => None,
    };
    let plan = Rc::new(plan.map_or_else(|| first_usable(cx, job, &methods), Ok)?);
    remember(key, plan.clone());
    Ok(plan)
}

fn first_usable(cx: &Cx, job: &Job, methods: &[Candidate]) -> Result<Plan> {
    for Candidate { method, .. } in methods {
        if let Some(plan) = method.plans(cx, job, 1)?.pop() {
            return Ok(plan);
        }
    }
    Ok(Plan::Direct)
}

// A call from an exit handler finds the thread's plans gone, and plans afresh.
fn remembered(key: &Key) -> Option<Rc<Plan>> {
    PLANS.try_with(|plans| plans.borrow().get(key).cloned()).ok()?
}

fn remember(key: Key, plan: Rc<Plan>) {
    let _ = PLANS.try_with(|plans| {
        let mut plans = plans.borrow_mut();
        if plans.len() >= MOST_PLANS {
            // Any one makes room, so that a program with too many shapes still finds most of them.
            plans.extract_if(|_, _| true).next();
        }
        plans.insert(key, plan);
    });
}
