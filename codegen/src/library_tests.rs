//! What a profile's lists and overrides make of some shared declarations.

use crate::Library;
use crate::declarations::parse;
use crate::library::Generated;

const MATH: &str = "\
static TABLE: i32 = 7
in THC/Math.h as THCuda{T}Tensor_ with state
in TH/Math.h as TH{T}Tensor_ with host
types reals
sumall(x: In) -> Acc = shared_sum(x)
fill(x: Out, value: Real) = fill(x, value)";

const BLAS: &str = "in THC/Blas.h as {s} with ambient\ntypes floats\nscal(x: *Real) = scale(x)";

fn generate(library: Library, own: &str) -> Result<Generated, String> {
    let shared = [parse("math.api", MATH)?, parse("raw/blas.api", BLAS)?];
    library.generate(&shared, &[parse("own.api", own)?])
}

#[test]
fn each_symbol_has_the_prototype_of_its_type() {
    let generated = generate(Library { shared: &["*"], ..Library::default() }, "").unwrap();
    let prototypes: String = generated.prototypes.into_values().collect();
    for expected in [
        "THCudaTensor_sumall(state: *mut THCState, x: *mut THCudaTensor) -> f32",
        "THCudaFloatTensor_sumall(state: *mut THCState, x: *mut THCudaTensor) -> f64",
        "THDoubleTensor_fill(x: *mut THDoubleTensor, value: f64)",
        "hscal(x: *mut half)",
        "sscal(x: *mut f32)",
    ] {
        assert!(prototypes.contains(&format!("fn {expected} {{}}")), "{expected}");
    }
    assert_eq!(generated.symbols.len(), 1 + 2 * 5 + 3);
}

#[test]
fn files_headers_and_symbols_can_be_left_out() {
    let library = Library {
        shared: &["math"],
        omitted_headers: &["TH/*"],
        omitted: &["THCudaFloat*", "*_fill", "TABLE"],
        ..Library::default()
    };
    let generated = generate(library, "").unwrap();
    assert_eq!(
        Vec::from_iter(generated.symbols),
        ["THCudaDoubleTensor_sumall", "THCudaTensor_sumall"]
    );
    assert_eq!(Vec::from_iter(generated.prototypes.into_keys()), ["THC/Math.h"]);
}

#[test]
fn a_profiles_own_declaration_replaces_that_symbol_alone() {
    let own = "in THC/Math.h with state\nTHCudaTensor_sumall(x: In, extra: i32) = own_sum(x)";
    let generated = generate(Library { shared: &["*"], ..Library::default() }, own).unwrap();
    let header = &generated.prototypes["THC/Math.h"];
    assert_eq!(header.matches("fn THCudaTensor_sumall(").count(), 1);
    assert!(header.contains("extra: i32") && header.contains("THCudaDoubleTensor_sumall"));
    assert!(generated.code.contains("own_sum") && generated.code.contains("shared_sum"));
}

#[test]
fn idle_patterns_and_repeated_symbols_are_mistakes() {
    let idle = Library { shared: &["*"], omitted: &["*_sumal"], ..Library::default() };
    assert_eq!(generate(idle, "").err().unwrap(), "`*_sumal` matches nothing");
    let twice = generate(Library::default(), "in A.h with host\nf() = ()\nf() = ()");
    assert_eq!(twice.err().unwrap(), "own.api declares f a second time");
}

#[test]
fn only_functions_of_tensors_and_numbers_leave_calls_held_back() {
    let flushes = |signature: &str| {
        let own = format!("ctypes cudaStream_t\nin A.h with state\n{signature} = ()");
        generate(Library::default(), &own).unwrap().code.contains("cx.flush()")
    };
    for signature in
        ["f(r: Tensor, x: In, v: Real)", "f() -> Tensor", "f(t: Tensor, size: *mut i64)"]
    {
        assert!(!flushes(signature), "{signature}");
    }
    for signature in [
        "f()",
        "f(t: Tensor) -> *Real",
        "f(t: Tensor) -> BorrowedStorage",
        "f(t: In) -> cudaStream_t",
    ] {
        assert!(flushes(signature), "{signature}");
    }
}
