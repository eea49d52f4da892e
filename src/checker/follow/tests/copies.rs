//! The copies of programs that use a wide range of syntax.

use super::Solution;
use crate::checker::follow::tracer::Tracer;
use crate::checker::follow::{Value, boards, copy};
use crate::checker::program::Program;
use crate::checker::{Monitor, Options};
use crate::source::Language;

/// Checks that the copy builds, answers as the original does, and is traced to its end.
fn traces(name: &str) {
    let (solution, options) = (Solution::read(name), Options::DEFAULT);
    let (original, monitor) = (solution.build(&options).unwrap(), Monitor::default());
    let tracer = Tracer::build(&solution.listing(), &options, &monitor);
    let tracer = tracer.unwrap().unwrap();
    let case = &boards::cases(options.rules)[0];
    let run = tracer.run(case, &monitor).unwrap();
    assert!(run.answer().is_some());
    assert_eq!(run.answer(), original.run(case, &monitor).unwrap().answer());

    let line = 1
        + (solution.text.lines())
            .position(|it| it.contains("last = 7"))
            .unwrap();
    let mut steps = run.trace.steps.iter();
    let step = steps.find(|it| it.site.lines == (line..=line)).unwrap();
    let entries = step.after.entries();
    let last = entries.iter().find(|it| it.name == "last").unwrap();
    assert_eq!(
        (&last.value, &*step.site.function),
        (&Value::Number(7), "main")
    );
}

#[test]
#[ignore = "needs Python"]
fn python_is_traced() {
    traces("syntax/many.py");
}

#[test]
#[ignore = "needs GCC"]
fn c_is_traced() {
    traces("syntax/many.c");
}

#[test]
#[ignore = "needs GCC"]
fn cpp_is_traced() {
    traces("syntax/many.cpp");
}

#[test]
#[ignore = "needs Java"]
fn java_is_traced() {
    traces("syntax/many.java");
}

#[test]
fn a_copy_that_would_take_long_to_compile_is_not_made() {
    let locals: String = (0..800).map(|it| format!("int v{it} = 0;\n")).collect();
    let java = format!("class Main {{ static void main() {{ {locals} }} }}");
    let cpp = format!("int main() {{ {locals} }}");
    assert_eq!(copy::with_logging(&java, Language::Java), None);
    assert_eq!(copy::with_logging(&cpp, Language::Cpp), None);
}

#[test]
fn a_target_pragma_is_left_out_of_the_copy_and_lines_keep_their_numbers() {
    let source = "# pragma GCC  target(\"avx2\")\n#pragma once\nint main() { return 0; }";
    let copy = copy::with_logging(source, Language::Cpp).unwrap();
    assert!(!copy.contains("avx2") && copy.contains("#pragma once"));
    assert!(copy.contains(" 3 3 main"));
}

#[test]
#[ignore = "needs GCC"]
fn visual_studio_is_told_that_exit_never_returns() {
    let folder = tempfile::tempdir().unwrap();
    let copy = copy::with_logging("int main() {}", Language::Cpp).unwrap();
    std::fs::write(folder.path().join("a.cpp"), copy).unwrap();
    let mut preprocess = std::process::Command::new("g++");
    preprocess.args(["-E", "-D_MSC_VER=1940", "-U__declspec", "a.cpp"]);
    let code = preprocess.current_dir(&folder).output().unwrap().stdout;
    assert!(String::from_utf8_lossy(&code).contains("__declspec(noreturn) void _exit(int);"));
}
