use rekindle_codegen::Library;

fn main() {
    Library {
        // The number changes only if a symbol goes away or changes its meaning.
        soname: "librekindle.so.0",
        shared: &["*"],
        ..Library::default()
    }
    .build();
}
