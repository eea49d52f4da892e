//! Notices when a source file has been saved.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

/// An editor may save in several writes, so the file must stay as it is for this long.
const QUIET: Duration = Duration::from_millis(150);

/// The file's time and length. `None` if it is missing or empty, as it can be in the middle of a save.
type Version = Option<(SystemTime, u64)>;

/// Goes by the path, so it also follows an editor that saves by renaming another file.
pub struct SavedFile {
    path: PathBuf,
    reported: Version,
    latest: Version,
    latest_since: Instant,
}

impl SavedFile {
    /// Make it before the first check reads the file, so that no save is missed.
    pub fn new(path: &Path) -> Self {
        let version = version_of(path);
        Self {
            path: path.to_owned(),
            reported: version,
            latest: version,
            latest_since: Instant::now(),
        }
    }

    /// True once for each finished save. It reads only the file's metadata.
    pub fn was_saved(&mut self) -> bool {
        self.was_saved_by(Instant::now())
    }

    fn was_saved_by(&mut self, now: Instant) -> bool {
        let version = version_of(&self.path);
        if version != self.latest {
            (self.latest, self.latest_since) = (version, now);
        }
        let is_finished = version.is_some() && now - self.latest_since >= QUIET;
        is_finished && std::mem::replace(&mut self.reported, version) != version
    }
}

fn version_of(path: &Path) -> Version {
    let metadata = path.metadata().ok().filter(|it| it.len() > 0)?;
    Some((metadata.modified().ok()?, metadata.len()))
}

#[test]
fn each_way_of_saving_counts_once_when_it_is_finished() {
    use std::fs;
    let folder = tempfile::tempdir().unwrap();
    let (path, spare) = (folder.path().join("a.py"), folder.path().join("a.py~"));
    fs::write(&path, "1").unwrap();
    let (mut file, mut now) = (SavedFile::new(&path), Instant::now());
    let mut saves_in = |polls: usize| {
        let saves = (0..polls).filter(|_| {
            now += QUIET;
            file.was_saved_by(now)
        });
        saves.count()
    };
    assert_eq!(saves_in(3), 0);

    for (text, polls, saves) in [("", 3, 0), ("12", 1, 0), ("123", 3, 1)] {
        fs::write(&path, text).unwrap();
        assert_eq!(saves_in(polls), saves, "{text}");
    }

    fs::rename(&path, &spare).unwrap();
    assert_eq!(saves_in(3), 0);
    fs::write(&spare, "1234").unwrap();
    fs::rename(&spare, &path).unwrap();
    assert_eq!(saves_in(3), 1);
}
