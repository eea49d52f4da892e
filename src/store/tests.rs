use super::*;
use crate::lang::Lang;

const WIN: Best = Best { rolls: 9, stars: 2 };

#[test]
fn version_1_files_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    let settings = r#"{"version": 1, "language": "ko", "speed": 4.0, "scale": 1.5, "trail": true, "from_zero": true}"#;
    let progress = r#"{"version": 1, "puzzles": {"detour": {"rolls": 9, "stars": 2}}, "predict": {"hard": 7}}"#;
    fs::write(folder.path().join("settings.json"), settings).unwrap();
    fs::write(folder.path().join("progress.json"), progress).unwrap();
    let (settings, progress): (Settings, Progress) =
        (load(folder.path()).unwrap(), load(folder.path()).unwrap());
    assert_eq!(
        (
            settings.language,
            settings.speed(),
            settings.scale(),
            settings.origin()
        ),
        (Some(Lang::Ko), 4.0, 1.5, 0)
    );
    assert!(settings.is_on(Toggle::Trail) && !settings.is_on(Toggle::Points));
    assert_eq!(
        (progress.best("detour"), progress.best_round(true)),
        (Some(WIN), Some(7))
    );
}

#[test]
fn a_damaged_or_newer_file_is_reported_and_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(Progress::FILE_NAME);
    for text in [
        "",
        "{\"version\": 1, \"puzz",
        "[]",
        "{\"version\": 1, \"puzzles\": 3}",
        "{\"version\": 2, \"puzzles\": 3}",
    ] {
        fs::write(&path, text).unwrap();
        let trouble = load::<Progress>(folder.path()).unwrap_err().trouble;
        assert_eq!(
            matches!(trouble, Trouble::Newer),
            text.contains('2'),
            "{text}"
        );
        assert!(
            update(folder.path(), |progress: &mut Progress| progress
                .record("a", WIN))
            .is_err()
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn simultaneous_writers_keep_each_others_results_and_readers_never_see_half_a_file() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for writer in 0..4 {
            let folder = folder.path();
            scope.spawn(move || {
                for level in 0..10 {
                    update(folder, |progress: &mut Progress| {
                        progress.record(&format!("{writer}-{level}"), WIN)
                    })
                    .unwrap();
                    // Windows refuses to replace a file that someone has open.
                    if cfg!(unix) {
                        load::<Progress>(folder).unwrap();
                    }
                }
            });
        }
    });
    let progress: Progress = load(folder.path()).unwrap();
    assert!((0..40).all(|i| progress.best(&format!("{}-{}", i / 10, i % 10)) == Some(WIN)));
}

#[test]
fn a_worse_result_never_replaces_a_better_one() {
    let mut progress = Progress::default();
    for result in [
        WIN,
        Best { rolls: 8, stars: 1 },
        Best {
            rolls: 20,
            stars: 1,
        },
    ] {
        progress.record("a", result);
    }
    assert_eq!(progress.best("a"), Some(Best { rolls: 8, stars: 2 }));
}

#[test]
fn a_folder_that_cannot_be_written_gives_defaults_and_an_error_on_saving() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let folder = file.path().join("dicewalk");
    assert_eq!(load::<Settings>(&folder).unwrap(), Settings::default());
    assert!(matches!(
        update(&folder, |_: &mut Settings| {}).unwrap_err().trouble,
        Trouble::Unwritable(_)
    ));
}
