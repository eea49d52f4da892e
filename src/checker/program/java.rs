//! Builds Java.

use std::process::Command;

use super::builder::Builder;
use super::footprint::MEMORY_LIMIT_BYTES;
use super::java_names::JavaNames;
use super::launch::{JAVA_LIMIT, Launch};
use super::problems::CheckError;
use super::tools;

/// Room for a recursive fill.
const USUAL_STACK: &str = "-Xss8m";
/// What Baekjoon gave. A recursion that never ends takes seconds to fill it, and that much memory on
/// each core, so it is only for a run that has overflowed the usual stack.
const FULL_STACK: &str = "-Xss512m";

/// The heap starts small and grows only with what the program keeps. Its greatest size is above the
/// memory limit, because a heap that is nearly full is collected over and over until the time is up.
const HEAP_FLAGS: [&str; 3] = ["-Xms64m", "-Xmn24m", "-Xmx640m"];
/// What the virtual machine takes for itself and for fresh garbage, which a program is not charged for.
const MACHINE_BYTES: u64 = 64 << 20;

/// These start the virtual machine soonest, be it the program's or the compiler's.
const START_FLAGS: [&str; 4] = [
    "-Dfile.encoding=UTF-8",
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
];

const RUN_FLAGS: [&str; 5] = [
    // Programs test for these to choose their input.
    "-DONLINE_JUDGE=1",
    "-DBOJ=1",
    USUAL_STACK,
    // The classes are in the folder above the run's.
    "-cp",
    "..",
];

const RUNNER_FILE: &str = "dicewalk/SharedRunner.java";
const RUNNER_CLASS: &str = "dicewalk.SharedRunner";
/// A source with one of these words may change the virtual machine in a way that the runner cannot undo.
const UNFIT_FOR_SHARING: [&str; 8] = [
    "FileDescriptor",
    "addShutdownHook",
    "setDefault",
    "setAccessible",
    "getSystemClassLoader",
    "java.util.logging",
    "java.util.prefs",
    "java.lang.management",
];

/// On Linux, Java can name files only in the locale's encoding, and a class may be named in Hangul.
const LOCALE: &[(&str, &str)] = match cfg!(target_os = "linux") {
    true => &[("LC_ALL", "C.UTF-8")],
    false => &[],
};

/// On Windows, an argument outside the system's code page reaches Java as question marks. So file
/// names go in a list, and this class starts a class whose name is not ASCII.
const STARTER_CLASS: &str = "DicewalkStarter";
const FILE_LIST: &str = "sources.txt";

pub fn build(builder: &Builder) -> Result<Launch, CheckError> {
    let (javac, java) = tools::java()?;
    let names = JavaNames::of(&builder.source.text);
    let copy_name = format!("{}.java", names.file_stem);
    builder.write(&copy_name, &builder.source.text)?;

    let mut files = copy_name.clone();
    let mut main_class = names.qualified_main();
    if !main_class.is_ascii() {
        let starter_file = format!("{STARTER_CLASS}.java");
        builder.write(&starter_file, &starter_of(&main_class))?;
        files = format!("{files}\n{starter_file}");
        main_class = STARTER_CLASS.to_owned();
    }
    let can_share = !(UNFIT_FOR_SHARING.iter()).any(|word| builder.source.text.contains(word));
    if can_share {
        builder.write(RUNNER_FILE, include_str!("SharedRunner.java"))?;
        files = format!("{files}\n{RUNNER_FILE}");
    }
    builder.write(FILE_LIST, &files)?;

    let mut compile = Command::new(&javac);
    compile
        .args(START_FLAGS.map(|flag| format!("-J{flag}")))
        .args(["-encoding", "UTF-8", "-nowarn", "-proc:none", "-d", "."])
        .arg(format!("@{FILE_LIST}"))
        .envs(LOCALE.iter().copied());
    let built = builder.run_tool(compile, &copy_name);
    built.map_err(|error| builder.unless_stub(error, &javac, "-version"))?;
    if !names.has_main {
        return Err(CheckError::NoMain);
    }

    let args = [&START_FLAGS[..], &RUN_FLAGS, &[&main_class]].concat();
    let mut launch = with_limited_heap(Launch::new(java, &args, JAVA_LIMIT));
    launch.warnings = names.warnings();
    launch.env = LOCALE.to_vec();
    if can_share {
        launch.runner_args = launch.args.clone();
        launch
            .runner_args
            .insert(launch.args.len() - 1, RUNNER_CLASS.into());
    }
    Ok(launch)
}

/// Left to itself, Java sizes its heap by the computer's memory and lets garbage fill it. A launch
/// that is not Java's, or that sizes the heap itself, is returned as it is.
pub fn with_limited_heap(mut launch: Launch) -> Launch {
    let is_java = launch
        .program
        .file_stem()
        .is_some_and(|name| name == "java");
    let sizes_heap = (launch.args.iter()).any(|arg| arg.to_string_lossy().starts_with("-Xm"));
    if is_java && !sizes_heap {
        launch.args.splice(..0, HEAP_FLAGS.map(Into::into));
        launch.memory_limit = MEMORY_LIMIT_BYTES + MACHINE_BYTES;
    }
    launch
}

/// `None` if `launch` is not Java's.
pub fn with_full_stack(launch: &Launch) -> Option<Launch> {
    let mut launch = launch.clone();
    *launch.args.iter_mut().find(|arg| *arg == USUAL_STACK)? = FULL_STACK.into();
    Some(launch)
}

fn starter_of(main_class: &str) -> String {
    format!(
        r#"public class {STARTER_CLASS} {{
    public static void main(String[] args) throws Throwable {{
        java.lang.reflect.Method main = Class.forName("{main_class}").getMethod("main", String[].class);
        main.setAccessible(true);
        try {{
            main.invoke(null, (Object) args);
        }} catch (java.lang.reflect.InvocationTargetException wrapped) {{
            throw wrapped.getCause();
        }}
    }}
}}
"#
    )
}
