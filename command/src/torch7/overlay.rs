//! Lays files over a prefix so that they can be taken off again, with nothing of the user's lost.
//!
//! Everything is first written to `staged`, in a directory of records. Each entry then takes two
//! renames: the original goes to `replaced`, and ours from `staged` to its place. Removal makes the
//! same renames backwards. So an entry is in place exactly when it is not staged, and work that was
//! cut short at any point can be undone. An entry that has changed since is kept, never deleted.

use crate::Result;
use fs_err as fs;
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;
use xxhash_rust::xxh3::Xxh3;

/// Holds `MANIFEST`, `STAGED` and `REPLACED`.
const RECORDS: &str = "share/rekindle-torch7";
/// Records that are being written or deleted, and hold nothing of the user's.
const SCRATCH: &str = "share/rekindle-torch7.tmp";
/// Where changed entries go, in a numbered directory for each occasion.
const KEPT: &str = "share/rekindle-torch7-kept";
/// A line for each entry: its digest, a space and its path.
const MANIFEST: &str = "manifest";
const STAGED: &str = "staged";
const REPLACED: &str = "replaced";

pub enum Content {
    CopyOf(PathBuf),
    Link(PathBuf),
    /// Each file's path inside it, and its bytes.
    Directory(Vec<(PathBuf, &'static [u8])>),
}

/// A file, a link or a whole directory, by its path from the root.
pub struct Entry {
    path: PathBuf,
    content: Content,
}

impl Entry {
    pub fn new(path: impl Into<PathBuf>, content: Content) -> Self {
        Self { path: path.into(), content }
    }

    fn write(&self, place: &Path) -> io::Result<()> {
        create_parent(place)?;
        match &self.content {
            Content::CopyOf(source) => fs::copy(source, place).map(drop),
            Content::Link(target) => fs::os::unix::fs::symlink(target, place),
            Content::Directory(files) => files.iter().try_for_each(|(path, bytes)| {
                create_parent(&place.join(path))?;
                fs::write(place.join(path), bytes)
            }),
        }
    }
}

/// A line of the manifest.
struct Record {
    path: PathBuf,
    digest: String,
}

impl Record {
    fn matches(&self, place: &Path) -> bool {
        digest(place).is_ok_and(|digest| digest == self.digest)
    }
}

pub struct Overlay {
    root: PathBuf,
    records: PathBuf,
    _lock: fs::File,
}

impl Overlay {
    /// Waits for any other command that is changing the prefix.
    pub fn lock(root: &Path) -> Result<Self> {
        let lock = fs::File::open(root).map_err(|error| error.to_string())?;
        // SAFETY: the descriptor is open. A file system without locks is used without one.
        unsafe { libc::flock(lock.as_raw_fd(), libc::LOCK_EX) };
        Ok(Self { root: root.into(), records: root.join(RECORDS), _lock: lock })
    }

    pub fn originals(&self) -> PathBuf {
        self.records.join(REPLACED)
    }

    /// Whether the user has this file, in its place or moved aside.
    pub fn has_original(&self, path: &Path) -> bool {
        self.root.join(path).exists() || exists(&self.originals().join(path))
    }

    /// Replaces any earlier overlay.
    pub fn apply(&self, entries: &[Entry]) -> Result {
        let scratch = self.root.join(SCRATCH);
        if let Err(error) = stage(&scratch, entries) {
            // The first error is the one to report, and the next run clears what this leaves.
            let _ = remove_tree(&scratch);
            return Err(format!("{error}. Nothing was changed"));
        }
        self.restore().and_then(|()| self.retire_records()).map_err(unfinished)?;
        let placed = fs::rename(scratch.join(RECORDS), &self.records).and_then(|()| {
            remove_tree(&scratch)?;
            entries.iter().try_for_each(|entry| self.place(&entry.path))
        });
        placed.or_else(|error| {
            self.remove().map_err(|second| format!("{error}. Then {second}"))?;
            Err(format!("{error}. The prefix has its own files back, and no Rekindle"))
        })
    }

    /// Whether there was an overlay to remove.
    pub fn remove(&self) -> Result<bool> {
        let was_present = is_present(&self.root);
        self.restore()
            .and_then(|()| self.retire_records())
            .and_then(|()| remove_tree(&self.root.join(SCRATCH)))
            .map_err(unfinished)?;
        Ok(was_present)
    }

    fn place(&self, path: &Path) -> io::Result<()> {
        let place = self.root.join(path);
        if exists(&place) {
            move_to(&place, &self.originals().join(path))?;
        }
        move_to(&self.records.join(STAGED).join(path), &place)
    }

    fn restore(&self) -> io::Result<()> {
        if !is_present(&self.root) {
            return Ok(());
        }
        let mut numbered = (1..).map(|number| self.root.join(KEPT).join(format!("{number}")));
        let kept = numbered.find(|directory| !exists(directory)).expect("an unused number");
        for record in read_manifest(&self.root)? {
            let place = self.root.join(&record.path);
            let staged = self.records.join(STAGED).join(&record.path);
            let original = self.originals().join(&record.path);
            let keep_what_is_there = || -> io::Result<()> {
                if exists(&place) {
                    let to = kept.join(&record.path);
                    move_to(&place, &to)?;
                    println!("{} had changed, and is kept as {}.", place.display(), to.display());
                }
                Ok(())
            };
            if !exists(&staged) && record.matches(&place) {
                move_to(&place, &staged)?;
            } else if !exists(&staged) {
                keep_what_is_there()?;
                // This marks the entry as no longer in place.
                fs::write(&staged, "")?;
            }
            if exists(&original) {
                keep_what_is_there()?;
                move_to(&original, &place)?;
            }
        }
        Ok(())
    }

    /// Moves restored records to the scratch directory, so that they vanish in one step.
    fn retire_records(&self) -> io::Result<()> {
        if !is_present(&self.root) {
            return Ok(());
        }
        // Only empty directories should be left here. Anything else stops the removal.
        if exists(&self.originals()) {
            for directory in WalkDir::new(self.originals()).contents_first(true) {
                fs::remove_dir(directory?.path())?;
            }
        }
        let retired = self.root.join(SCRATCH).join("retired");
        remove_tree(&retired)?;
        move_to(&self.records, &retired)
    }
}

pub fn is_present(root: &Path) -> bool {
    exists(&root.join(RECORDS))
}

/// The first entry that is missing, or not as it was written.
pub fn first_difference(root: &Path) -> Result<Option<PathBuf>> {
    let records = read_manifest(root).map_err(|error| error.to_string())?;
    let differs = |record: &&Record| !record.matches(&root.join(&record.path));
    Ok(records.iter().find(differs).map(|record| root.join(&record.path)))
}

fn unfinished(error: io::Error) -> String {
    format!("{error}. No file is lost: put that right, and run the command again")
}

/// Writes a complete directory of records under `scratch`.
fn stage(scratch: &Path, entries: &[Entry]) -> io::Result<()> {
    remove_tree(scratch)?;
    let (records, mut manifest) = (scratch.join(RECORDS), String::new());
    for entry in entries {
        let staged = records.join(STAGED).join(&entry.path);
        entry.write(&staged)?;
        manifest += &format!("{} {}\n", digest(&staged)?, entry.path.display());
    }
    fs::write(records.join(MANIFEST), manifest)
}

fn read_manifest(root: &Path) -> io::Result<Vec<Record>> {
    let file = root.join(RECORDS).join(MANIFEST);
    let parse = |line: &str| match line.split_once(' ') {
        Some((digest, path)) => Ok(Record { path: path.into(), digest: digest.into() }),
        None => Err(io::Error::other(format!("{} is damaged", file.display()))),
    };
    fs::read_to_string(&file)?.lines().map(parse).collect()
}

/// Covers the names, the bytes and the links' targets of everything at or under `top`.
fn digest(top: &Path) -> io::Result<String> {
    let mut hasher = Xxh3::new();
    for item in WalkDir::new(top).follow_root_links(false).sort_by_file_name() {
        let item = item?;
        let inner = item.path().strip_prefix(top).expect("a path under the top");
        hasher.update(inner.as_os_str().as_bytes());
        if item.path_is_symlink() {
            hasher.update(fs::read_link(item.path())?.as_os_str().as_bytes());
        } else if item.file_type().is_file() {
            hasher.update(&fs::read(item.path())?);
        }
    }
    Ok(format!("{:016x}", hasher.digest()))
}

/// True also of a link that leads nowhere.
fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

fn create_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

fn move_to(from: &Path, to: &Path) -> io::Result<()> {
    create_parent(to)?;
    fs::rename(from, to)
}

fn remove_tree(directory: &Path) -> io::Result<()> {
    if exists(directory) { fs::remove_dir_all(directory) } else { Ok(()) }
}
