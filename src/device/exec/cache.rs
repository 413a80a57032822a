//! Compiled kernels on disk. The cache is only ever a shortcut: whatever goes wrong, the kernel is
//! compiled again.
//!
//! An entry is the image followed by a checksum, in a file named by its key and published by
//! rename.

use std::fs::{self, DirBuilder, File, Metadata, OpenOptions};
use std::io::{Read, Write};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::{env, process, thread};
use xxhash_rust::xxh3::xxh3_128_with_seed;

/// When the entries come to more than this, the oldest go until half of it is left.
const MOST_BYTES: u64 = 512 << 20;

pub fn read(key: u128) -> Option<Vec<u8>> {
    read_from(&directory()?, key)
}

pub fn write(key: u128, image: &[u8]) {
    static TRIMMED: Once = Once::new();
    if let Some(directory) = directory() {
        TRIMMED.call_once(|| trim(&directory, MOST_BYTES));
        write_to(&directory, key, image);
    }
}

pub fn directory() -> Option<PathBuf> {
    let path =
        |variable| env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
    private(path("XDG_CACHE_HOME").or_else(|| Some(path("HOME")?.join(".cache")))?.join("rekindle"))
}

/// Makes the directory. Its contents are run, so it must be ours, and one that nobody else can
/// write.
fn private(directory: PathBuf) -> Option<PathBuf> {
    let _ = DirBuilder::new().recursive(true).mode(0o700).create(&directory);
    directory
        .metadata()
        .is_ok_and(|about| about.is_dir() && is_private(&about))
        .then_some(directory)
}

fn is_private(about: &Metadata) -> bool {
    // SAFETY: `geteuid` has no preconditions.
    about.uid() == unsafe { libc::geteuid() } && about.mode() & 0o022 == 0
}

fn checksum(key: u128, image: &[u8]) -> [u8; 16] {
    xxh3_128_with_seed(image, key as u64).to_le_bytes()
}

fn entry(directory: &Path, key: u128) -> PathBuf {
    directory.join(format!("{key:032x}.kernel"))
}

fn read_from(directory: &Path, key: u128) -> Option<Vec<u8>> {
    // The open file is checked too, since whoever can write a directory above ours can put another
    // in its place.
    let (mut file, mut stored) = (File::open(entry(directory, key)).ok()?, Vec::new());
    file.metadata().ok().filter(is_private)?;
    file.read_to_end(&mut stored).ok()?;
    let (image, sum) = stored.split_last_chunk()?;
    (checksum(key, image) == *sum).then(|| image.to_vec())
}

fn write_to(directory: &Path, key: u128, image: &[u8]) {
    let draft = directory.join(format!("{}-{:?}.kernel", process::id(), thread::current().id()));
    let file = OpenOptions::new().write(true).create(true).truncate(true).mode(0o600).open(&draft);
    let written =
        file.and_then(|mut file| file.write_all(&[image, &checksum(key, image)].concat()));
    if written.and_then(|()| fs::rename(&draft, entry(directory, key))).is_err() {
        let _ = fs::remove_file(draft);
    }
}

fn trim(directory: &Path, most_bytes: u64) {
    let paths = directory.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let ours = paths.filter(|path| path.extension().is_some_and(|extension| extension == "kernel"));
    let mut entries: Vec<_> = ours.filter_map(|path| Some((path.metadata().ok()?, path))).collect();
    let mut total: u64 = entries.iter().map(|(about, _)| about.len()).sum();
    if total > most_bytes {
        entries.sort_by_key(|(about, _)| std::cmp::Reverse(about.atime().max(about.mtime())));
        while let Some((about, path)) = entries.pop_if(|_| total > most_bytes / 2) {
            let _ = fs::remove_file(path);
            total -= about.len();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::os::unix::fs::PermissionsExt;

    fn fresh(name: &str) -> PathBuf {
        let path = Path::new(env!("OUT_DIR")).join(name);
        let _ = fs::remove_dir_all(&path);
        private(path).expect("a private directory")
    }

    #[test]
    fn damaged_entries_are_misses() {
        let directory = fresh("damaged");
        write_to(&directory, 7, b"an image of a kernel");
        assert_eq!(read_from(&directory, 7).unwrap(), b"an image of a kernel");
        let whole = fs::read(entry(&directory, 7)).unwrap();
        fs::write(entry(&directory, 8), &whole).unwrap();
        assert_eq!(read_from(&directory, 8), None, "another key's entry");
        for damaged in [&whole[..whole.len() - 1], &whole[1..], &whole[..3], &[]] {
            fs::write(entry(&directory, 7), damaged).unwrap();
            assert_eq!(read_from(&directory, 7), None);
        }
    }

    #[test]
    fn a_directory_that_others_can_write_is_not_used() {
        let directory = fresh("shared");
        fs::set_permissions(&directory, fs::Permissions::from_mode(0o777)).unwrap();
        assert_eq!(private(directory), None);
    }

    #[test]
    fn an_entry_that_others_can_write_is_not_used() {
        let directory = fresh("exposed");
        write_to(&directory, 7, b"an image");
        fs::set_permissions(entry(&directory, 7), fs::Permissions::from_mode(0o620)).unwrap();
        assert_eq!(read_from(&directory, 7), None);
    }

    #[test]
    fn writers_never_show_half_an_entry() {
        let (directory, image) = (fresh("contended"), vec![5; 1 << 16]);
        let write_and_read = || {
            for _ in 0..10 {
                write_to(&directory, 7, &image);
                assert_eq!(read_from(&directory, 7).as_ref(), Some(&image));
            }
        };
        thread::scope(|scope| (0..8).for_each(|_| _ = scope.spawn(write_and_read)));
        assert_eq!(directory.read_dir().unwrap().count(), 1);
    }

    #[test]
    fn a_full_cache_is_halved() {
        let directory = fresh("full");
        (0..10).for_each(|key| write_to(&directory, key, &[0; 84]));
        trim(&directory, 1000);
        assert_eq!(directory.read_dir().unwrap().count(), 10);
        trim(&directory, 600);
        assert_eq!(directory.read_dir().unwrap().count(), 3);
    }
}
