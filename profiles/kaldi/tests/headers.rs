//! The header under this profile's `include/` is what cbindgen makes of the exports.

#[test]
fn headers_are_current() {
    rekindle_codegen::headers::check_or_update(env!("OUT_DIR"), "profiles/kaldi/include");
}
