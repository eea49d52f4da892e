use super::c_family::{Standard, Toolchain, arguments};
use super::*;

use crate::lang::Lang;

#[test]
fn each_compiler_gets_its_own_flags() {
    let line = |toolchain, standard, text| {
        arguments(toolchain, standard, "a.cpp", "a.exe", text).join(" ")
    };
    assert_eq!(
        line(Toolchain::VisualStudio, Standard::Cpp17, ""),
        "/nologo a.cpp /Fea.exe /std:c++17 /O2 /w /DONLINE_JUDGE /DBOJ /Ifallback \
         /FIno_crash_dialog.h /utf-8 /EHsc /MT /link /STACK:268435456"
    );
    let apple = line(Toolchain::Dynamic, Standard::C11, "");
    for flag in [
        "-fno-builtin-index ",
        "-Wno-error=implicit-function-declaration ",
    ] {
        assert!(
            apple.contains(flag) && !apple.contains("-static"),
            "{apple}"
        );
    }
    for (text, is_left_out) in [("", true), ("#include <filesystem>", false)] {
        let mingw = line(Toolchain::MinGw, Standard::Cpp17, text);
        assert_eq!(mingw.contains("-D_GLIBCXX_FILESYSTEM"), is_left_out);
        assert!(mingw.contains("-include no_crash_dialog.h"), "{mingw}");
    }
}

#[test]
#[cfg(unix)]
fn the_users_folders_go_first_only_on_the_path_that_finder_gives() {
    let extended = |path: &str| tools::with_users_folders(path.as_ref(), Some("/me".into()));
    assert_eq!(
        extended("/usr/bin:/bin:/usr/sbin:/sbin").unwrap(),
        "/opt/homebrew/bin:/usr/local/bin:/me/.cargo/bin:/usr/bin:/bin:/usr/sbin:/sbin"
    );
    assert_eq!(extended("/me/venv:/usr/bin").unwrap(), "/me/venv:/usr/bin");
}

#[test]
#[ignore = "needs GCC"]
fn the_fallback_header_stands_in_for_all_that_a_solution_uses() {
    let folder = tempfile::tempdir().unwrap();
    let solution = include_str!("../../../tests/languages/solution.cpp");
    scratch::write(folder.path(), "a.cpp", solution).unwrap();
    scratch::write(
        folder.path(),
        "bits/stdc++.h",
        &c_headers::all_standard_headers(),
    )
    .unwrap();
    let compiled = std::process::Command::new("g++")
        .args(["-std=gnu++14", "-fsyntax-only", "-I.", "a.cpp"])
        .current_dir(folder.path())
        .status();
    assert!(compiled.unwrap().success());
}

#[test]
fn every_test_solution_is_guessed_from_its_text() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/languages");
    for language in Language::ALL {
        let text = std::fs::read_to_string(folder.join(language.file_name())).unwrap();
        assert_eq!(Language::guess(&text), Some(language));
    }
}

#[test]
#[ignore = "needs Python"]
fn pasted_source_is_built_and_run() {
    let subject = Subject::Pasted {
        text: include_str!("../../../tests/languages/solution.py").to_owned(),
        language: Language::Python,
    };
    let monitor = Monitor::default();
    let executable = Executable::prepare(&subject, &Options::DEFAULT, &monitor).unwrap();
    let cases = crate::read_cases(b"2 3 9\n3 3 1\n4 3 9").unwrap();
    let outcome = executable.run(&cases[0], &monitor).unwrap();
    assert_eq!(
        (subject.name().as_str(), outcome.answer()),
        ("solution.py", Some(60))
    );
}

#[test]
fn a_crash_is_explained_in_words() {
    #[cfg(unix)]
    let status = std::os::unix::process::ExitStatusExt::from_raw(11);
    #[cfg(windows)]
    let status = std::os::windows::process::ExitStatusExt::from_raw(0xC000_0005);
    assert!(Lang::En.crashed(status).contains("index outside an array"));
    let korean = Lang::Ko.crashed(status);
    assert!(
        !korean.contains(|c: char| c.is_ascii_lowercase() && c != 'x'),
        "{korean}"
    );
}
