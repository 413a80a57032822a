//! Runs the operations that read or write index values under base 0 and base 1. Each test checks
//! the values, and that both bases launch the very same kernel instances.

use crate::device::exec::take_launched;
use crate::device::{Profile, State};
use crate::nn::activation::gated_linear;
use crate::nn::embedding::lookup::{self, Bags, Scaling};
use crate::nn::loss::Reduction;
use crate::nn::loss::classes::ClassLoss;
use crate::nn::loss::margins::MultiLabel;
use crate::nn::planar::unpooling::Unpooling;
use crate::nn::planar::windows::{Pool, Sliding};
use crate::ops::sort::{self, Order, Outputs};
use crate::ops::{index, masked, multinomial, reduce};
use crate::prelude::*;
use crate::tensor::{Class, Layout, Side};

static FROM_ZERO: Profile = Profile::DEFAULT;
static FROM_ONE: Profile = Profile { index_base: 1, ..Profile::DEFAULT };

fn under_both_bases(test: impl Fn(&Cx) -> Result) {
    let [from_zero, from_one] = [&FROM_ZERO, &FROM_ONE].map(|profile| {
        let state = State::create();
        // SAFETY: the state lives until the end of this closure.
        let cx = unsafe { Cx::of_state(profile, c"test", state) };
        take_launched();
        test(&cx).unwrap();
        // SAFETY: nothing uses it after this.
        unsafe { State::destroy(state) }.unwrap();
        take_launched()
    });
    assert!(!from_zero.is_empty());
    assert_eq!(from_zero, from_one);
}

fn new(cx: &Cx, dtype: DType) -> Result<Tensor> {
    Tensor::new(cx, Class::new(dtype, Side::Device), None, &Layout::default())
}

fn floats(cx: &Cx, size: &[i64], values: &[f64]) -> Result<View> {
    let view = cx.scratch(DType::Float, size)?;
    cx.upload(&view, values).map(|()| view)
}

/// Positions from 0, as the profile's caller would write them.
fn in_base(cx: &Cx, positions: &[i64]) -> Vec<i64> {
    positions.iter().map(|position| position + cx.index_base()).collect()
}

fn indices(cx: &Cx, size: &[i64], positions: &[i64]) -> Result<View> {
    let view = cx.scratch(DType::Long, size)?;
    cx.upload(&view, &in_base(cx, positions)).map(|()| view)
}

#[track_caller]
fn assert_values(cx: &Cx, view: &View, expected: &[f64]) {
    assert_eq!(cx.download::<f64>(view).unwrap(), expected);
}

#[track_caller]
fn assert_positions(cx: &Cx, tensor: &Tensor, from_zero: &[i64]) {
    assert_eq!(cx.download::<i64>(&tensor.view().unwrap()).unwrap(), in_base(cx, from_zero));
}

/// The host reports a fault at once, and a GPU when it is next waited for.
#[track_caller]
fn assert_fault(cx: &Cx, outcome: Result, text: &str) {
    let error = outcome.and_then(|()| cx.queue()?.synchronize()).unwrap_err();
    assert!(error.message().contains(text), "{}", error.message());
}

#[test]
fn max_and_min() {
    under_both_bases(|cx| {
        let x = floats(cx, &[2, 3], &[1., 7., 3., 9., 5., 2.])?;
        let (values, found) = (new(cx, DType::Float)?, new(cx, DType::Long)?);
        reduce::argmax(cx, &values, &found, &x, 1, true)?;
        assert_values(cx, &values.view()?, &[7., 9.]);
        assert_positions(cx, &found, &[1, 0]);
        reduce::argmin(cx, &values, &found, &x, 0, true)?;
        assert_positions(cx, &found, &[0, 1, 1]);
        Ok(())
    });
}

#[test]
fn index_select() {
    // On a GPU, the longer rows take the vectorised kernel.
    for width in [2, 2048] {
        under_both_bases(|cx| {
            let rows = |values: [f64; 3]| values.map(|value| vec![value; width as usize]).concat();
            let source = floats(cx, &[3, width], &rows([10., 20., 30.]))?;
            let result = new(cx, DType::Float)?;
            let select = |positions: &[i64]| {
                index::select_slices(cx, &result, &source, 0, &indices(cx, &[3], positions)?)
            };
            select(&[2, 0, 2])?;
            assert_values(cx, &result.view()?, &rows([30., 10., 30.]));
            for bad in [-1, 3] {
                let text = format!("index {} is out of range for size 3", bad + cx.index_base());
                assert_fault(cx, select(&[0, bad, 1]), &text);
            }
            Ok(())
        });
    }
}

#[test]
fn class_nll() {
    under_both_bases(|cx| {
        let scores = floats(cx, &[3, 3], &[-1., -2., -3., -4., -5., -6., -7., -8., -9.])?;
        let weights = floats(cx, &[3], &[1., 2., 3.])?;
        let labels = indices(cx, &[3], &[2, 1, 0])?;
        let ignored = 1 + cx.index_base();
        let (output, total) = (new(cx, DType::Float)?, new(cx, DType::Float)?);

        let each = ClassLoss::rows(cx, &scores, &labels, Some(&weights), Reduction::None)?;
        each.nll(cx, &output, None, ignored)?;
        assert_values(cx, &output.view()?, &[9., 0., 7.]);

        let mean = ClassLoss::rows(cx, &scores, &labels, Some(&weights), Reduction::Mean)?;
        mean.nll(cx, &output, Some(&total), ignored)?;
        assert_values(cx, &output.view()?, &[4.]);
        assert_values(cx, &total.view()?, &[4.]);
        mean.nll_backward(cx, &floats(cx, &[1], &[4.])?, &output, Some(&total.view()?), ignored)?;
        assert_values(cx, &output.view()?, &[0., 0., -3., 0., 0., 0., -1., 0., 0.]);
        Ok(())
    });
}

#[test]
fn margin_losses() {
    under_both_bases(|cx| {
        let scores = floats(cx, &[4], &[1., 2., 3., 4.])?;
        let output = new(cx, DType::Float)?;
        ClassLoss::rows(cx, &scores, &indices(cx, &[1], &[1])?, None, Reduction::Sum)?.margin(
            cx,
            &output,
            1,
            1.into(),
        )?;
        assert_values(cx, &output.view()?, &[(2. + 3.) / 4.]);

        // The list ends at the first label below the base.
        let is_target = new(cx, DType::Float)?;
        MultiLabel::new(cx, &scores, &indices(cx, &[4], &[3, 0, -1, 1])?, Reduction::Sum)?
            .forward(cx, &output, &is_target)?;
        assert_values(cx, &is_target.view()?, &[1., 0., 0., 1.]);
        Ok(())
    });
}

#[test]
fn scatter_and_nonzero() {
    under_both_bases(|cx| {
        let target = floats(cx, &[2, 2], &[0.; 4])?;
        let source = floats(cx, &[2, 1], &[5., 6.])?;
        index::scatter_add(cx, &target, 1, &indices(cx, &[2, 1], &[1, 0])?, &source)?;
        assert_values(cx, &target, &[0., 5., 6., 0.]);
        let coordinates = new(cx, DType::Long)?;
        masked::nonzero(cx, &coordinates, &target)?;
        assert_positions(cx, &coordinates, &[0, 1, 1, 0]);
        Ok(())
    });
}

#[test]
fn sorting_and_selection() {
    // These lengths reach every sort and selection kernel.
    for length in [5, 1001, 5001, 70_001] {
        under_both_bases(|cx| {
            let descending = Vec::from_iter((0..length).rev());
            let x = floats(cx, &[length], &Vec::from_iter(descending.iter().map(|&i| i as f64)))?;
            let to = Outputs { values: &new(cx, DType::Float)?, indices: &new(cx, DType::Long)? };
            sort::sort(cx, to, &x, 0, Order::Ascending)?;
            assert_positions(cx, to.indices, &descending);
            sort::top_k(cx, to, &x, 2, 0, Order::Ascending, true)?;
            assert_positions(cx, to.indices, &descending[..2]);
            sort::median(cx, to, &x, 0, true)?;
            assert_positions(cx, to.indices, &[length / 2]);
            sort::mode(cx, to, &x, 0, true)?;
            assert_positions(cx, to.indices, &[length - 1]);

            // A carried payload is not an index, and passes through as it is.
            let carried = cx.scratch(DType::Long, &[length])?;
            cx.upload(&carried, &descending)?;
            sort::sort_in_place(cx, &x, &carried, 0, Order::Ascending)?;
            assert_eq!(cx.download::<i64>(&carried)?, Vec::from_iter(0..length));
            Ok(())
        });
    }
}

#[test]
fn multinomial_samples() {
    under_both_bases(|cx| {
        let drawn = new(cx, DType::Long)?;
        let only_third = floats(cx, &[3], &[0., 0., 1.])?;
        multinomial::sample(cx, &drawn, &only_third, 4, true)?;
        assert_positions(cx, &drawn, &[2; 4]);
        multinomial::sample(cx, &drawn, &floats(cx, &[3], &[1e-30, 0., 1e30])?, 2, false)?;
        assert_positions(cx, &drawn, &[2, 0]);

        let (aliases, probabilities) = (new(cx, DType::Long)?, new(cx, DType::Float)?);
        multinomial::build_alias_table(cx, &only_third, &aliases, &probabilities)?;
        let out = drawn.resize(cx, &[64])?;
        multinomial::sample_alias_table(cx, &out, &aliases.view()?, &probabilities.view()?)?;
        assert_positions(cx, &drawn, &[2; 64]);

        let bad_second_row = floats(cx, &[2, 1], &[1., -1.])?;
        let text = format!("row {} has a weight", 1 + cx.index_base());
        assert_fault(cx, multinomial::sample(cx, &drawn, &bad_second_row, 1, true), &text);
        Ok(())
    });
}

#[test]
fn lookup_tables() {
    under_both_bases(|cx| {
        let unscaled = Scaling { scale: 1.into(), by_frequency: false };
        let input = indices(cx, &[3], &[2, 1, 0])?;
        let table = floats(cx, &[3, 1], &[0.; 3])?;
        let gradient = floats(cx, &[3, 1], &[1., 2., 4.])?;
        lookup::accumulate(cx, &input, &gradient, &table, 1 + cx.index_base(), unscaled)?;
        assert_values(cx, &table, &[4., 0., 1.]);

        let (output, offset2bag) = (new(cx, DType::Float)?, new(cx, DType::Long)?);
        let offsets = indices(cx, &[2], &[0, 2])?;
        lookup::bags(cx, &input, &offsets, &table, &output, Bags::new(0, &offset2bag, None)?)?;
        assert_values(cx, &output.view()?, &[1., 4.]);
        assert_positions(cx, &offset2bag, &[0, 0, 1]);
        let offset2bag = offset2bag.view()?;
        let bags = Bags::new(0, &offset2bag, None)?;
        lookup::accumulate_bags(cx, &input, &output.view()?, &table, bags, unscaled)?;
        assert_values(cx, &table, &[8., 1., 2.]);

        // Only the named row is rescaled.
        lookup::renorm(cx, &indices(cx, &[1], &[0])?, &table, 0.into(), 2.into())?;
        assert_values(cx, &table, &[0., 1., 2.]);
        Ok(())
    });
}

#[test]
fn max_pooling_and_unpooling() {
    // The wider window takes the general kernel.
    for width in [2, 4] {
        under_both_bases(|cx| {
            let mut plane = vec![0.; width as usize];
            plane[1] = 5.;
            let input = floats(cx, &[1, 1, width.into()], &plane)?;
            let kernel = [1, width];
            let sliding =
                Sliding { kernel, stride: kernel, pad: [0; 2], dilation: [1; 2], ceil_mode: false };
            let pool = Pool::sliding(&input, sliding)?;
            let (output, found) = (new(cx, DType::Float)?, new(cx, DType::Long)?);
            pool.max(cx, &output, &found)?;
            assert_positions(cx, &found, &[1]);

            let (pooled, found) = (output.view()?, found.view()?);
            let restored = new(cx, DType::Float)?;
            pool.max_backward(cx, &pooled, &found, &restored)?;
            assert_values(cx, &restored.view()?, &plane);
            Unpooling::new(&pooled, &found, &kernel)?.forward(cx, &restored)?;
            assert_values(cx, &restored.view()?, &plane);
            Ok(())
        });
    }
}

#[test]
fn offsets_in_a_window_count_from_zero() {
    under_both_bases(|cx| {
        let input = floats(cx, &[4, 1], &[3., 1., 2., 4.])?;
        let (output, found) = (new(cx, DType::Float)?, new(cx, DType::Long)?);
        Pool::temporal(&input, 2, 2)?.max(cx, &output, &found)?;
        assert_eq!(cx.download::<i64>(&found.view()?)?, [0, 1]);
        Ok(())
    });
}

#[test]
fn gated_linear_dimension() {
    under_both_bases(|cx| {
        let input = floats(cx, &[2, 2], &[2., 0., 6., 0.])?;
        let output = new(cx, DType::Float)?;
        gated_linear(cx, &input, &output, 1 + cx.index_base())?;
        assert_values(cx, &output.view()?, &[1., 3.]);
        assert!(gated_linear(cx, &input, &output, cx.index_base() - 1).is_err());
        Ok(())
    });
}
