//! The copies of programs that use a wide range of syntax.

use super::Solution;
use crate::checker::follow::tracer::Tracer;
use crate::checker::follow::{Value, boards};
use crate::checker::{Monitor, Options};

/// Checks that the copy builds, answers as the original does, and is traced to its end.
fn traces(name: &str) {
    let (solution, options) = (Solution::read(name), Options::DEFAULT);
    let (original, monitor) = (solution.build(&options).unwrap(), Monitor::default());
    let tracer = Tracer::build(&solution.subject(), &options, &monitor);
    let tracer = tracer.unwrap().unwrap();
    let case = &boards::cases(options.rules)[0];
    let (run, is_faithful) = tracer.run_beside(&original, case).unwrap();
    assert!(is_faithful && run.answer.is_some());

    let line = 1
        + (solution.text.lines())
            .position(|it| it.contains("last = 7"))
            .unwrap();
    let mut steps = run.trace.steps.iter();
    let step = steps
        .find(|it| run.trace.site(it).lines == (line..=line))
        .unwrap();
    let entries = run.trace.entries(step.after);
    let last = entries.iter().find(|it| it.name == "last").unwrap();
    assert_eq!(
        (&last.value, &*run.trace.site(step).function),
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
