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
    assert!(settings.trail && !settings.points);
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

#[test]
fn files_that_the_first_release_wrote_keep_every_key_when_they_are_saved_again() {
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/v1");
    let folder = tempfile::tempdir().unwrap();
    let json = |folder: &Path, name| -> serde_json::Map<String, serde_json::Value> {
        serde_json::from_slice(&fs::read(folder.join(name)).unwrap()).unwrap()
    };
    let names = [Settings::FILE_NAME, Progress::FILE_NAME];
    for name in names {
        fs::write(
            folder.path().join(name),
            fs::read(stored.join(name)).unwrap(),
        )
        .unwrap();
    }
    let settings = update(folder.path(), |_: &mut Settings| {}).unwrap();
    let progress = update(folder.path(), |_: &mut Progress| {}).unwrap();

    assert_eq!(
        progress.best("passenger"),
        Some(Best { rolls: 4, stars: 2 })
    );
    assert_eq!(settings.volume(), Settings::default().volume());
    for name in names {
        let saved = json(folder.path(), name);
        for (key, value) in json(&stored, name) {
            assert_eq!(saved[&key], value, "{key}");
        }
    }
}

#[test]
fn any_number_in_the_settings_is_brought_into_range_and_can_be_read_again() {
    let folder = tempfile::tempdir().unwrap();
    for (number, expected) in [
        ("1e300", [1000.0, 2.0, 1.0]),
        ("-1e300", [0.25, 0.75, 0.0]),
        ("null", [1.0, 1.0, 0.6]),
    ] {
        let text =
            format!(r#"{{"version":1, "speed":{number}, "scale":{number}, "volume":{number}}}"#);
        fs::write(folder.path().join(Settings::FILE_NAME), text).unwrap();
        update(folder.path(), |_: &mut Settings| {}).unwrap();
        let read: Settings = load(folder.path()).unwrap();
        assert_eq!([read.speed(), read.scale(), read.volume()], expected);
    }
}

#[test]
fn the_scale_stops_where_the_window_has_no_more_room() {
    let mut settings = Settings::default();
    for _ in 0..9 {
        settings.step_scale(1, 1.4);
    }
    assert_eq!(settings.scale(), 1.3);
    settings.step_scale(-1, 1.4);
    assert_eq!(settings.scale(), 1.15);
}

#[test]
fn a_rename_waits_for_a_file_that_is_held_but_not_for_one_that_is_missing() {
    let tries_until = |failure: ErrorKind, failures: u32| {
        let mut tries = 0;
        let outcome = retry_while_held(|| {
            tries += 1;
            if tries <= failures {
                return Err(failure.into());
            }
            Ok(())
        });
        (outcome.is_ok(), tries)
    };
    assert_eq!(tries_until(ErrorKind::PermissionDenied, 2), (true, 3));
    assert_eq!(tries_until(ErrorKind::NotFound, 2), (false, 1));
}
