//! The command carries Torch7's Lua modules and headers, and must be rebuilt when they change.

fn main() {
    for name in ["cutorch", "cunn", "cudnn", "rockspecs"] {
        println!("cargo::rerun-if-changed=../lua/{name}");
    }
    println!("cargo::rerun-if-changed=../profiles/torch7/include");
}
