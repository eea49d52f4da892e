use super::c_family::{Standard, Toolchain, arguments};
use super::*;

use crate::lang::Lang;

#[test]
fn visual_studio_and_apples_clang_get_their_own_flags() {
    let line = |toolchain, standard| arguments(toolchain, standard, "a.cpp", "a.exe").join(" ");
    assert_eq!(
        line(Toolchain::VisualStudio, Standard::Cpp17),
        "/nologo a.cpp /Fea.exe /std:c++17 /O2 /w /DONLINE_JUDGE /DBOJ /Ifallback /utf-8 /EHsc /MT \
         /link /STACK:268435456"
    );
    assert_eq!(
        line(Toolchain::Dynamic, Standard::Cpp14),
        "a.cpp -o a.exe -std=gnu++14 -O2 -w -DONLINE_JUDGE -DBOJ -idirafter fallback -lm"
    );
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
