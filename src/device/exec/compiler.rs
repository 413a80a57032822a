//! Compiling a kernel for the GPU that is there, with NVRTC.

use super::cache;
use super::nvrtc::Nvrtc;
use crate::device::base::guest;
use crate::device::base::kernels::{Driver, FAMILIES, Family, SOURCES, Variant};
use crate::device::driver::{self, Queue, Stream};
use crate::error::Result;
use std::ffi::CString;
use std::sync::LazyLock;
use xxhash_rust::xxh3::Xxh3;

/// One GPU kernel: a functor, its element types and a driver variant.
#[derive(Clone, Copy)]
pub struct Entry {
    pub family: &'static Family,
    pub instance: usize,
    pub variant: Variant,
}

impl Entry {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Entry>> =
            LazyLock::new(|| FAMILIES.iter().flat_map(Entry::of).collect());
        &ALL
    }

    fn of(family: &'static Family) -> impl Iterator<Item = Self> {
        let variants = family.variants();
        (0..family.types.len()).flat_map(move |instance| {
            let exists = move |variant: &&Variant| variant.exists_for(family.types[instance].0);
            variants.iter().filter(exists).map(move |&variant| Self { family, instance, variant })
        })
    }

    /// Its place in a context's table of loaded functions.
    #[inline]
    pub(super) fn slot(self) -> usize {
        let variants = self.family.variants();
        let number = variants.iter().position(|&variant| variant == self.variant);
        let number = number.expect("a variant of the kernel's driver");
        (self.family.first + self.instance) * Driver::MOST_VARIANTS + number
    }

    /// What profilers show, such as `Sigmoid_Half_MapFlat`.
    pub fn name(self) -> CString {
        let (t, u) = self.family.types[self.instance];
        let types = if t == u { t.to_string() } else { format!("{t}{u}") };
        CString::new(format!("{}_{types}_{:?}", self.family.name, self.variant))
            .expect("a name without a NUL")
    }

    fn definition(self) -> String {
        let functor = self.family.cpp_type(self.instance);
        format!("RK_ENTRY({}, {:?}, {functor})\n", self.name().to_string_lossy(), self.variant)
    }
}

/// A loadable image of one kernel, from the disk cache if it is there.
pub fn image(entry: Entry, architecture: i32) -> Result<Vec<u8>> {
    Program::of_entries(&[entry], architecture)?.image()
}

pub(super) fn is_cached(entry: Entry, architecture: i32) -> Result<bool> {
    Ok(cache::read(Program::of_entries(&[entry], architecture)?.key).is_some())
}

/// Puts one of [`Entry::all`] in the disk cache. The architecture 0 is the current GPU's.
pub fn warm(number: usize, architecture: i32) -> Result {
    let entry = Entry::all().get(number).ok_or_else(|| invalid!("there is no kernel {number}"))?;
    let architecture = match architecture {
        0 => {
            Queue::current(Stream::LEGACY)?
                .gpu_info()
                .ok_or_else(|| failure!("no GPU is in use, so name an architecture"))?
                .architecture
        }
        // The driver, if there is one, has a say in which NVRTC programs will use.
        named => {
            let _ = driver::start();
            named
        }
    };
    image(*entry, architecture).map(drop)
}

/// One translation unit for NVRTC.
pub(super) struct Program {
    source: String,
    /// (name, text)
    headers: Vec<(&'static str, &'static str)>,
    options: [String; 3],
    /// Covers all that the image depends on.
    key: u128,
}

impl Program {
    /// The entries have one file and one driver.
    fn of_entries(entries: &[Entry], architecture: i32) -> Result<Self> {
        let family = entries[0].family;
        let included = ["drivers/gpu/entry.cuh", family.driver.on_gpu().0, family.file];
        let code: String = entries.iter().map(|entry| entry.definition()).collect();
        Self::new(&included, &code, architecture)
    }

    /// `included` are files under `kernels/`.
    pub fn new(included: &[&str], code: &str, architecture: i32) -> Result<Self> {
        let nvrtc = Nvrtc::get()?;
        let source = included.iter().map(|file| format!("#include \"{file}\"\n"));
        let source: String = source.chain([code.into()]).collect();
        let is_needed = |number| {
            SOURCES
                .iter()
                .any(|file| included.contains(&file.name) && file.closure.contains(&number))
        };
        let headers: Vec<_> = (0..SOURCES.len())
            .filter(|&number| is_needed(number))
            .map(|number| (SOURCES[number].name, SOURCES[number].text))
            .collect();
        let options = [
            format!("-arch={}", nvrtc.target(architecture)?),
            "-std=c++17".into(),
            "-default-device".into(),
        ];

        let mut hash = Xxh3::new();
        hash.update(format!("{:?}{options:?}{source}", nvrtc.version).as_bytes());
        headers.iter().for_each(|(_, text)| hash.update(text.as_bytes()));
        Ok(Self { source, headers, options, key: hash.digest128() })
    }

    /// From the disk cache, if it is there.
    pub fn image(&self) -> Result<Vec<u8>> {
        if let Some(image) = cache::read(self.key) {
            return Ok(image);
        }
        self.compile().inspect(|image| cache::write(self.key, image))
    }

    pub fn compile(&self) -> Result<Vec<u8>> {
        guest::on_full_stack(|| Nvrtc::get()?.compile(&self.source, &self.headers, &self.options))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::device::base::DType;
    use rayon::prelude::*;
    use std::collections::BTreeMap;
    use std::path::Path;
    use std::{env, fs};

    /// Each family's image is kept in `kernel-images` beside the test program, for `cuobjdump`, and
    /// is not compiled again while its sources stay the same. `KERNELS=text` picks the families
    /// whose file or name has that text.
    #[test]
    #[ignore = "needs NVRTC; `make test` runs it"]
    fn every_instance_compiles() {
        let wanted = env::var("KERNELS").unwrap_or_default();
        let directory = Path::new(env!("OUT_DIR"))
            .ancestors()
            .nth(3)
            .expect("the profile's directory")
            .join("kernel-images");
        fs::create_dir_all(&directory).unwrap();
        let compile = |family: &'static Family| -> Result<usize> {
            let entries: Vec<_> = Entry::of(family).collect();
            if entries.is_empty()
                || !(family.file.contains(&wanted) || family.name.contains(&wanted))
            {
                return Ok(0);
            }
            let (program, path) = (Program::of_entries(&entries, 90)?, directory.join(family.name));
            if fs::read(path.with_extension("key")).ok() != Some(program.key.to_le_bytes().into()) {
                fs::write(path.with_extension("cubin"), program.compile()?).unwrap();
                fs::write(path.with_extension("key"), program.key.to_le_bytes()).unwrap();
            }
            Ok(entries.len())
        };
        let compiled: Result<usize> = FAMILIES.par_iter().with_max_len(1).map(compile).sum();
        let compiled = compiled.unwrap_or_else(|error| panic!("{}", error.message()));
        println!("{compiled} GPU kernels compile");
        assert!(compiled > 0);
    }

    /// One kernel of a family: its widest instance, which needs the most shared memory and has the
    /// fewest atomics. Families take their driver's variants in turn.
    fn sample(number: usize, family: &'static Family) -> Option<Entry> {
        let width = |&instance: &usize| {
            let (t, u) = family.types[instance];
            (t.bytes(), t == DType::Double, u.bytes())
        };
        let instance = (0..family.types.len()).max_by_key(width)?;
        let variants = family.variants();
        Some(Entry { family, instance, variant: variants[number.checked_rem(variants.len())?] })
    }

    /// `CUDA_HOME` picks the NVRTC, and `KERNELS=text` the families.
    #[test]
    #[ignore = "needs NVRTC; `make test` runs it"]
    fn every_family_compiles_for_the_oldest_and_the_newest_gpu() {
        let wanted = env::var("KERNELS").unwrap_or_default();
        let families = FAMILIES.iter().enumerate();
        let families =
            families.filter(|(_, it)| it.file.contains(&wanted) || it.name.contains(&wanted));
        // Most of a small kernel's time goes to its headers, so each file is one program.
        let mut programs = BTreeMap::<_, Vec<_>>::new();
        for entry in families.filter_map(|(number, family)| sample(number, family)) {
            let key = (entry.family.file, entry.family.driver.on_gpu().0);
            programs.entry(key).or_default().push(entry);
        }
        assert!(!programs.is_empty());
        let nvrtc = Nvrtc::get().unwrap();
        let known = &nvrtc.architectures;
        for architecture in [known[0], known[known.len() - 1]] {
            programs.par_iter().for_each(|((file, _), entries)| {
                let image = Program::of_entries(entries, architecture).and_then(|it| it.compile());
                image.unwrap_or_else(|error| {
                    panic!("{file}, sm_{architecture}: {}", error.message())
                });
            });
            println!("NVRTC {:?} compiles each family for sm_{architecture}", nvrtc.version);
        }
    }
}
