//! The C++ of a fused kernel.

use super::Body;
use crate::device::exec::compiler::Program;
use crate::error::Result;
use std::ffi::CString;
use std::fmt::Write;

/// The functors that a kernel's name lists.
const MOST_NAMED_STEPS: usize = 6;

/// What profilers show, such as `Fused_Sigmoid_Tanh_Mul`.
pub fn name(bodies: &[Body]) -> CString {
    let steps = bodies.iter().flat_map(|body| &body.steps).take(MOST_NAMED_STEPS);
    let names: Vec<_> = steps.map(|step| step.family.name).collect();
    CString::new(format!("Fused_{}", names.join("_"))).expect("a name without a NUL")
}

/// A kernel that can run chains of any of these bodies, from a parameter of that many words.
pub fn program(bodies: &[Body], words: usize, architecture: i32) -> Result<Program> {
    let mut files = vec!["drivers/gpu/entry.cuh", "drivers/gpu/fused.cuh"];
    for step in bodies.iter().flat_map(|body| &body.steps) {
        if !files.contains(&step.family.file) {
            files.push(step.family.file);
        }
    }
    let structs: Vec<_> = (0..bodies.len()).map(|number| format!("Body{number}")).collect();
    let mut code: String = bodies.iter().zip(&structs).map(|(b, name)| define(b, name)).collect();
    write!(
        code,
        "extern \"C\" __global__ void __launch_bounds__(MAP_THREADS)\n\
         {}(RK_PARAMETER FusedWords<{words}> args) {{\n\
         wait_for_previous_kernel();\n\
         run_chains<{}>(args.word);\n\
         }}\n",
        name(bodies).to_string_lossy(),
        structs.join(", ")
    )
    .expect("a string");
    Program::new(&files, &code, architecture)
}

/// Loads what the chain needs, runs its steps on registers, and stores each result once.
fn define(body: &Body, name: &str) -> String {
    let vector = body.vector();
    let operands = || body.operands.iter().enumerate();
    let mut lines = vec![
        format!("struct {name} {{ static RK_FN void run(const u64 *words, i64 thread) {{"),
        format!(
            "ChainThread<{vector}, {}> t(words, {}, thread);",
            body.operands[0].bytes,
            operands().len()
        ),
        "if (t.is_idle()) return;".into(),
    ];
    lines.extend(operands().map(|(i, x)| format!("Pack<u{}, {vector}> x{i};", 8 * x.bytes)));
    lines.extend(operands().filter(|(_, x)| x.loaded).map(|(i, _)| format!("t.load({i}, x{i});")));
    for step in &body.steps {
        let used = &step.operands[..step.signature().operands as usize];
        let packs: Vec<_> = used.iter().map(|i| format!("x{i}")).collect();
        let functor = step.family.cpp_type(step.instance);
        lines.push(format!("t.step<{functor}>({});", packs.join(", ")));
    }
    lines.extend(operands().filter(|(_, x)| x.stored).map(|(i, _)| format!("t.store({i}, x{i});")));
    lines.join("\n") + "\n} };\n"
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::device::base::kernels::{FAMILIES, Family};
    use crate::device::exec::fused::{OperandUse, Step};

    /// A chain of one step, in the family's last and widest type.
    fn body_of(family: &'static Family) -> Body {
        let step = Step { family, instance: family.types.len() - 1, operands: [0, 1, 2, 3, 4, 5] };
        let signature = step.signature();
        let used = |&bytes| OperandUse { bytes, loaded: true, stored: true };
        let operands = signature.bytes[..signature.operands as usize].iter().map(used).collect();
        Body { operands, steps: vec![step] }
    }

    /// This also shows that no two of their files define one name.
    #[test]
    #[ignore = "needs NVRTC; `make test` runs it"]
    fn all_fusible_functors_compile_in_one_kernel() {
        let fusible = FAMILIES.iter().filter(|family| family.is_fusible);
        let bodies: Vec<_> = fusible.map(body_of).collect();
        assert!(bodies.len() > 50);
        let image = program(&bodies, 128, 90).and_then(|program| program.compile());
        assert!(!image.unwrap_or_else(|error| panic!("{}", error.message())).is_empty());
    }
}
