//! What the planner makes of the calls that real programs issue.

use super::chain::Chain;
use super::wave::Wave;
use crate::device::{Kernel, Profile};
use crate::prelude::*;

fn cx() -> Cx {
    Cx::of_host(&Profile::DEFAULT, c"test")
}

fn floats<const N: usize>(size: &[i64]) -> [View; N] {
    std::array::from_fn(|_| cx().scratch(DType::Float, size).unwrap())
}

fn call(functor: &dyn Functor, views: &[&View]) -> Option<Chain> {
    Chain::of_call(Kernel::new(functor, DType::Float).unwrap(), views)
}

fn unary(result: &View, x: &View) -> Chain {
    call(&k::Neg {}, &[result, x]).unwrap()
}

fn binary(result: &View, a: &View, b: &View) -> Chain {
    call(&k::Mul {}, &[result, a, b]).unwrap()
}

fn fill(result: &View) -> Chain {
    Chain::of_call(Kernel::new(&k::Fill { bits: 0 }, DType::Int).unwrap(), &[result]).unwrap()
}

/// The waves that the calls go out in.
fn waves(calls: impl IntoIterator<Item = Chain>) -> Vec<Vec<Chain>> {
    let mut wave = Wave::default();
    let mut sent: Vec<_> = calls.into_iter().map(|call| wave.add(call)).collect();
    sent.push(wave.take_all());
    sent.retain(|chains| !chains.is_empty());
    sent
}

/// For each wave, the number of steps in each chain.
fn steps(calls: impl IntoIterator<Item = Chain>) -> Vec<Vec<usize>> {
    waves(calls).iter().map(|wave| wave.iter().map(|chain| chain.steps.len()).collect()).collect()
}

#[test]
fn a_chain_loads_only_what_it_has_not_written() {
    let [x, t, y] = floats(&[100]);
    let sent = waves([unary(&t, &x), binary(&t, &t, &x), binary(&y, &y, &t)]);
    let uses = sent[0][0].operands.iter().map(|x| (x.usage.loaded, x.usage.stored));
    assert_eq!(Vec::from_iter(uses), [(false, true), (true, false), (true, true)]);
    assert_eq!((sent.len(), sent[0].len()), (1, 1));
}

#[test]
fn independent_chains_share_a_wave_until_a_call_joins_them() {
    let [a, b] = floats(&[100]);
    let [other] = floats(&[7]);
    let calls = || [unary(&a, &a), unary(&other, &other), unary(&b, &b)];
    assert_eq!(steps(calls()), [[1, 1, 1]]);
    assert_eq!(steps(calls().into_iter().chain([binary(&a, &a, &b)])), [[1, 3]]);
}

#[test]
fn a_dependence_between_different_elements_ends_the_wave() {
    let [x, y] = floats(&[8, 8]);
    let shifted = |view: &View, first| view.narrow(0, first, 7).unwrap();
    let transposed = x.transpose(0, 1).unwrap();
    let first_row = x.narrow(0, 0, 1).unwrap().expand(&[8, 8]).unwrap();
    for (first, second) in [
        (fill(&shifted(&x, 0)), unary(&shifted(&y, 0), &shifted(&x, 1))),
        (unary(&shifted(&y, 0), &shifted(&x, 1)), fill(&shifted(&x, 0))),
        (fill(&shifted(&x, 0)), fill(&shifted(&x, 1))),
        (fill(&x), unary(&y, &transposed)),
        (fill(&x), unary(&y, &first_row)),
        (unary(&y, &first_row), fill(&x)),
    ] {
        assert_eq!(steps([first, second]), [[1], [1]]);
    }
}

#[test]
fn an_lstm_cell_is_one_chain_over_its_gates() {
    for size in [5, 512] {
        let [gates] = floats(&[64, 4 * size]);
        let [before, c, h] = floats(&[64, size]);
        let [i, f, o, g] = [0, 1, 2, 3].map(|n| gates.narrow(1, n * size, size).unwrap());
        let ifo = gates.narrow(1, 0, 3 * size).unwrap();
        let cell = [
            fill(&gates),
            unary(&g, &g),
            binary(&h, &i, &g),
            binary(&c, &f, &before),
            binary(&c, &c, &h),
            binary(&h, &c, &o),
        ];
        assert_eq!(steps(cell.clone()), [[9]]);
        assert_eq!(steps([unary(&ifo, &ifo)].into_iter().chain(cell.into_iter().skip(1))), [[8]]);
    }
}

#[test]
fn many_small_updates_go_out_whole_and_several_at_a_time() {
    let tensors: Vec<[View; 3]> = (1..=100).map(|length| floats(&[length])).collect();
    let update = |[x, g, m]: &[View; 3]| [binary(m, m, g), unary(g, m), binary(x, x, g)];
    let sent = steps(tensors.iter().flat_map(update));
    assert!(sent.len() <= 5, "{sent:?}");
    assert_eq!(sent.concat(), [3; 100]);
}

#[test]
fn chains_and_waves_are_bounded() {
    let [x] = floats(&[10]);
    assert_eq!(steps((0..100).map(|_| unary(&x, &x))), [[48], [48], [4]]);
    let large: [View; 3] = floats(&[1 << 22]);
    assert_eq!(steps(large.iter().map(fill)), [[1], [1], [1]]);
}

#[test]
fn calls_that_the_map_driver_does_better_are_not_held() {
    let [x, y] = floats(&[512, 512]);
    assert!(call(&k::Neg {}, &[&y, &x.transpose(0, 1).unwrap()]).is_none());
    let [x, y] = floats(&[4, 5, 6]);
    let inner = |view: &View| view.narrow(1, 0, 3).unwrap().narrow(2, 0, 3).unwrap();
    assert!(call(&k::Neg {}, &[&inner(&y), &inner(&x)]).is_none());
}
