//! Overlap and the planner, against the addresses that every small layout really visits.

use super::plan::{self, Walk};
use super::{Foreign, View};
use crate::device::kernels::MAX_AXES;
use crate::device::{Cx, DType, Profile};
use std::collections::BTreeSet;

const BASE: usize = 1 << 20;

/// Floats at an address that is never read.
fn view(offset: i64, size: &[i64], stride: &[i64]) -> View {
    // SAFETY: no kernel runs.
    let base = unsafe { Foreign::new(std::ptr::without_provenance::<f32>(BASE)) };
    let cx = Cx::of_host(&Profile::DEFAULT, c"test");
    cx.foreign(base.skip(4 * offset), DType::Float, size, stride).unwrap()
}

/// Small matrices with every mix of these offsets and strides.
fn matrices() -> Vec<View> {
    const STRIDES: [i64; 6] = [-3, 0, 1, 2, 3, 8];
    let mut all = Vec::new();
    for size in [[1, 6], [2, 3], [3, 2]] {
        for stride in STRIDES.iter().flat_map(|&row| STRIDES.map(|column| [row, column])) {
            all.extend([0, 1, 3, 7].map(|offset| view(offset, &size, &stride)));
        }
    }
    all
}

/// In row-major order.
fn addresses(view: &View) -> Vec<i64> {
    let mut all = vec![view.ptr().address() as i64];
    for (&size, &stride) in view.size.iter().zip(&view.stride) {
        all = all.iter().flat_map(|at| (0..size).map(move |i| at + 4 * i * stride)).collect();
    }
    all
}

/// The first two operands' addresses, in the order in which kernels would visit them.
fn visited(walk: &Walk, views: [&View; 2]) -> Vec<[i64; 2]> {
    let mut all = Vec::new();
    let mut visit = |start: crate::device::kernels::Cursor, part: &Walk| {
        assert!(part.fits_a_kernel());
        let mut pairs = vec![[0, 1].map(|i| start.at[i].address() as i64)];
        for step in part.0.iter().rev() {
            let along = |at: [i64; 2]| {
                (0..step.size).map(move |n| [0, 1].map(|i| at[i] + n * step.stride[i]))
            };
            pairs = pairs.into_iter().flat_map(along).collect();
        }
        all.extend(pairs);
        Ok::<(), ()>(())
    };
    walk.clone().in_parts(plan::cursor(&views), &mut visit).unwrap();
    all
}

fn paired(a: &View, b: &View) -> Vec<[i64; 2]> {
    addresses(a).into_iter().zip(addresses(b)).map(Into::into).collect()
}

fn sorted(mut pairs: Vec<[i64; 2]>) -> Vec<[i64; 2]> {
    pairs.sort();
    pairs
}

#[test]
fn no_overlap_is_missed() {
    let all: Vec<_> =
        matrices().into_iter().map(|m| (BTreeSet::from_iter(addresses(&m)), m)).collect();
    for (own, a) in &all {
        assert!(a.may_overlap_itself() || own.len() as i64 == a.count());
        for (theirs, b) in &all {
            assert!(a.may_overlap(b) || own.is_disjoint(theirs));
        }
    }
}

#[test]
fn usual_separate_views_are_not_taken_to_overlap() {
    let gate = |number: i64| view(16 * number, &[8, 16], &[64, 1]);
    assert!(!gate(0).may_overlap(&gate(1)) && !gate(3).may_overlap(&gate(0)));
    assert!(!view(0, &[10], &[1]).may_overlap(&view(10, &[10], &[1])));
    assert!(!view(0, &[10], &[2]).may_overlap(&view(1, &[10], &[2])));
    assert!(!view(0, &[4, 5], &[1, 4]).may_overlap_itself());
}

#[test]
fn views_coincide_when_they_visit_the_same_addresses_in_order() {
    let all = matrices();
    for (a, b) in all.iter().flat_map(|a| all.iter().map(move |b| (a, b))) {
        assert_eq!(a.coincides_with(b), addresses(a) == addresses(b));
    }
}

#[test]
fn a_walk_pairs_elements_in_row_major_order() {
    let all: Vec<_> = matrices().into_iter().step_by(4).collect();
    for (a, b) in all.iter().flat_map(|a| all.iter().map(move |b| (a, b))) {
        let Some(walk) = Walk::through(&[a, b]) else {
            assert!(a.size != b.size && !a.is_contiguous() && !b.is_contiguous());
            continue;
        };
        assert_eq!(visited(&walk, [a, b]), paired(a, b));
        assert_eq!(sorted(visited(&walk.in_memory_order(0), [a, b])), sorted(paired(a, b)));
    }
}

#[test]
fn dimensions_that_nest_in_memory_are_merged() {
    let permuted = view(0, &[3, 4, 5], &[1, 15, 3]);
    let walk = Walk::through(&[&permuted, &permuted]).unwrap().in_memory_order(0);
    assert_eq!((walk.0.len(), walk.count()), (1, 60));
}

#[test]
fn more_dimensions_than_a_kernel_takes_are_walked_in_parts() {
    let size = [2; MAX_AXES + 3];
    let stride: Vec<_> = (0..size.len()).map(|d| 1 << d).collect();
    let reversed = view(0, &size, &stride);
    let packed = view(0, &[reversed.count()], &[1]);
    let walk = Walk::through(&[&packed, &reversed]).unwrap();
    assert_eq!(sorted(visited(&walk, [&packed, &reversed])), paired(&packed, &reversed));
}
