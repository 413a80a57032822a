//! The list of methods, and the plans that they make.

use super::super::job::Job;
use super::{columns, depthwise, direct, implicit, thin, tiled, vendor};
use crate::device::GpuInfo;
use crate::device::settings::Setting;
use crate::device::vendor::convolution::Problem;
use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    /// One kernel, straight from the definition.
    Direct,
    /// The same in two dimensions, when each result reads one plane.
    Depthwise,
    /// im2col and the back end's matrix product.
    Columns,
    /// Our tensor-core product, which gathers the columns as it goes.
    Implicit,
    /// For the backward data pass: that product gives the columns, and col2im adds them up.
    Folded,
    /// For the backward weight pass: our plain Float product, which also gathers its columns.
    Tiled,
    /// The same in registers, for groups with few weights.
    Thin,
    /// cuDNN.
    Vendor,
}

const NAMED: &[(&str, Option<Method>)] = &[
    ("auto", None),
    ("direct", Some(Method::Direct)),
    ("depthwise", Some(Method::Depthwise)),
    ("columns", Some(Method::Columns)),
    ("implicit", Some(Method::Implicit)),
    ("folded", Some(Method::Folded)),
    ("tiled", Some(Method::Tiled)),
    ("thin", Some(Method::Thin)),
    ("cudnn", Some(Method::Vendor)),
];

/// A method to use wherever it can be, for finding faults.
static PREFERRED: Setting<Option<Method>> = Setting::new("REKINDLE_CONVOLUTION", NAMED, None);

/// A method, and its estimate in µs.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub method: Method,
    pub estimate: f64,
}

/// A method that is ready for one problem.
pub enum Plan {
    Direct,
    Depthwise,
    Columns,
    Implicit(implicit::Plan),
    Tiled,
    Thin(thin::Plan),
    Vendor(vendor::Plan),
}

impl Method {
    pub fn name(self) -> &'static str {
        PREFERRED.word(Some(self))
    }

    /// The methods that may suit a problem, in the order to try them.
    pub fn candidates(gpu: Option<&GpuInfo>, problem: &Problem) -> Vec<Candidate> {
        let estimated = |method: Self| {
            let estimate = match gpu {
                Some(gpu) => method.estimate(gpu, problem)?,
                None => method.rank_on_host(problem)?,
            };
            Some(Candidate { method, estimate })
        };
        let mut found: Vec<_> = NAMED.iter().filter_map(|named| estimated(named.1?)).collect();
        found.sort_by(|a, b| a.estimate.total_cmp(&b.estimate));
        found.sort_by_key(|candidate| Some(candidate.method) != PREFERRED.get());
        found
    }

    fn estimate(self, gpu: &GpuInfo, problem: &Problem) -> Option<f64> {
        match self {
            Self::Direct => Some(direct::estimate(gpu, problem)),
            Self::Depthwise => depthwise::estimate(gpu, problem),
            Self::Columns => columns::estimate(gpu, problem),
            Self::Implicit => Some(implicit::Plan::new(Some(gpu), problem)?.time),
            Self::Folded => Some(implicit::Plan::folded(Some(gpu), problem)?.time),
            Self::Tiled => tiled::estimate(gpu, problem),
            Self::Thin => thin::estimate(gpu, problem),
            Self::Vendor => vendor::estimate(gpu, problem),
        }
    }

    /// The host runs the methods that gather only when asked to, which tests their indexing.
    fn rank_on_host(self, problem: &Problem) -> Option<f64> {
        match self {
            Self::Direct => Some(if direct::is_faster_on_host(problem) { 0.0 } else { 2.0 }),
            Self::Depthwise => {
                let has_bundles = problem.geometry.batch > 1 && problem.geometry.groups > 1;
                depthwise::suits(problem).then_some(if has_bundles { -1.0 } else { 3.0 })
            }
            Self::Columns => columns::fits(problem).then_some(1.0),
            Self::Implicit | Self::Folded | Self::Thin => Some(3.0),
            Self::Tiled | Self::Vendor => None,
        }
    }

    /// Up to `most` plans, the likely fastest first. Only a library has more than one.
    pub fn plans(self, cx: &Cx, job: &Job, most: usize) -> Result<Vec<Plan>> {
        let (gpu, problem) = (cx.gpu_info()?, &job.problem);
        let implicit = |plan: Option<_>| Vec::from_iter(plan.map(Plan::Implicit));
        Ok(match self {
            Self::Direct => vec![Plan::Direct],
            Self::Depthwise => vec![Plan::Depthwise],
            Self::Columns => vec![Plan::Columns],
            Self::Implicit => implicit(implicit::Plan::new(gpu, problem)),
            Self::Folded => implicit(implicit::Plan::folded(gpu, problem)),
            Self::Tiled => vec![Plan::Tiled],
            Self::Thin => Vec::from_iter(thin::Plan::new(gpu, problem).map(Plan::Thin)),
            Self::Vendor => vendor::Plan::ranked(cx, job, most)?.map(Plan::Vendor).collect(),
        })
    }
}

impl Plan {
    pub fn run(&self, cx: &Cx, job: &Job) -> Result {
        match self {
            Self::Direct => direct::run(cx, job),
            Self::Depthwise => depthwise::run(cx, job),
            Self::Columns => columns::run(cx, job),
            Self::Implicit(plan) => plan.run(cx, job),
            Self::Tiled => tiled::run(cx, job),
            Self::Thin(plan) => plan.run(cx, job),
            Self::Vendor(plan) => plan.run(cx, job),
        }
    }

    pub fn takes_any_batch(&self) -> bool {
        matches!(self, Self::Direct | Self::Depthwise | Self::Columns)
    }

    /// Whether a job that ran out of memory may be done again in a way that takes less.
    pub fn can_be_redone(&self, job: &Job) -> bool {
        match self {
            Self::Direct => false,
            // It may have added some of the samples to the weights.
            Self::Columns => !job.is_backward_weight(),
            _ => true,
        }
    }
}
