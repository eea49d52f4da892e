//! Builds Java.

use std::process::Command;

use super::builder::Builder;
use super::java_names::JavaNames;
use super::launch::{JAVA_LIMIT, Launch};
use super::problems::CheckError;
use super::tools;
use crate::checker::Outcome;

/// Room for a recursive fill.
const USUAL_STACK: &str = "-Xss8m";
/// What Baekjoon gave. A recursion that never ends takes seconds to fill it, and that much memory on
/// each core, so it is only for a run that has overflowed the usual stack.
const FULL_STACK: &str = "-Xss512m";

const RUN_FLAGS: [&str; 9] = [
    // Programs test for these to choose their input.
    "-DONLINE_JUDGE=1",
    "-DBOJ=1",
    "-Dfile.encoding=UTF-8",
    USUAL_STACK,
    // These start the virtual machine soonest.
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    // The classes are in the folder above the run's.
    "-cp",
    "..",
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
    builder.write(FILE_LIST, &files)?;

    let mut compile = Command::new(javac);
    compile
        .args([
            "-J-Dfile.encoding=UTF-8",
            "-encoding",
            "UTF-8",
            "-nowarn",
            "-d",
            ".",
        ])
        .arg(format!("@{FILE_LIST}"))
        .envs(LOCALE.iter().copied());
    builder.run_tool(compile, &copy_name)?;
    if !names.has_main {
        return Err(CheckError::NoMain);
    }

    for warning in names.warnings() {
        builder.warnings.add(warning);
    }
    let args = [&RUN_FLAGS[..], &[&main_class]].concat();
    Ok(Launch {
        env: LOCALE.to_vec(),
        ..Launch::new(java, &args, JAVA_LIMIT)
    })
}

/// `None` if `launch` is not Java's.
pub fn with_full_stack(launch: &Launch) -> Option<Launch> {
    let mut launch = launch.clone();
    *launch.args.iter_mut().find(|arg| *arg == USUAL_STACK)? = FULL_STACK.into();
    Some(launch)
}

pub fn overflowed(outcome: &Outcome) -> bool {
    matches!(outcome, Outcome::Crash { stderr, .. } if stderr.contains("StackOverflowError"))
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
