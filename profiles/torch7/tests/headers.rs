//! The generated headers under this profile's `include/` are what cbindgen makes of the exports.

#[test]
fn headers_are_current() {
    rekindle_codegen::headers::check_or_update(env!("OUT_DIR"), "profiles/torch7/include");
}
