use rekindle_codegen::Library;

fn main() {
    Library {
        soname: "librekindle-kaldi.so.0",
        shared: &["kaldi/copies", "kaldi/indexing", "kaldi/pointwise", "kaldi/reduce"],
        omitted: &["cuda?_apply_*", "cuda?_add_mat_mat_div_mat"],
        ..Library::default()
    }
    .build();
}
