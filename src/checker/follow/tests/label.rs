//! The first wrong move of a changed solution, found without the code under test. A solution's first
//! line names its variables, and `#@` or `//@` marks where it is between moves. Those marks become
//! print statements, and the changed solution's prints are compared with the unchanged one's.

use super::Solution;
use crate::checker::program::Executable;
use crate::checker::{Followed, Monitor, Options, Remark, Value};
use crate::input::Case;
use crate::source::Language;

const FILE: &str = "labels";

/// Each role with its expression.
fn roles(solution: &Solution) -> Vec<(&str, &str)> {
    let words = solution.text.lines().next().unwrap().split(' ');
    words.filter_map(|word| word.split_once('=')).collect()
}

pub fn printing(solution: &Solution, options: &Options) -> Option<Executable> {
    let each = |form: &dyn Fn(&str) -> String| -> String {
        roles(solution).iter().map(|(_, it)| form(it)).collect()
    };
    let text = match solution.language {
        Language::Python => {
            let values = each(&|it| format!("{it}, "));
            let print =
                format!("print({values}file=__import__('io').open('{FILE}', 'a'), flush=True)");
            solution.text.replace("#@", &print)
        }
        Language::Java => {
            let values = each(&|it| format!("+ {it} + \" \""));
            let open = format!("java.io.Writer w = new java.io.FileWriter(\"{FILE}\", true)");
            let print = format!(
                "try ({open}) {{ w.write(\"\" {values} + \"\\n\"); }} catch (java.io.IOException e) {{}}"
            );
            solution.text.replace("//@", &print)
        }
        _ => {
            let values = each(&|it| format!("fprintf(f, \"%d \", (int)({it}));"));
            let print = format!(
                "{{ FILE *f = fopen(\"{FILE}\", \"a\"); {values} fputc(10, f); fclose(f); }}"
            );
            solution.text.replace("//@", &print)
        }
    };
    Solution { text, ..*solution }.build(options)
}

pub struct Label {
    pub move_number: u64,
    /// Each wrong role, with its variable and value.
    pub wrong: Vec<[String; 3]>,
}

pub fn first_wrong(
    solution: &Solution,
    right: &Executable,
    changed: &Executable,
    case: &Case,
) -> Option<Label> {
    let prints = |it: &Executable| it.run_and_read(case, FILE, &Monitor::default()).unwrap().1;
    let (right, changed) = (prints(right), prints(changed));
    let mut moves = (0..).zip(right.lines().zip(changed.lines()));
    let (move_number, (right, changed)) = moves.find(|(_, (right, changed))| right != changed)?;
    let values = right.split(' ').zip(changed.split(' '));
    let wrong = (roles(solution).into_iter().zip(values))
        .filter(|(_, (right, changed))| right != changed)
        .map(|((role, variable), (_, value))| [role, variable, value].map(str::to_owned));
    Some(Label {
        move_number,
        wrong: wrong.collect(),
    })
}

impl Label {
    /// The variable may be another that always holds the same value.
    pub fn bears_out(&self, followed: &Followed) -> bool {
        let is_alike = |[role, variable, value]: &[String; 3]| {
            let held = match &followed.value {
                Value::Number(number) if variable.ends_with("%4") => {
                    number.rem_euclid(4).to_string()
                }
                Value::Text(letter) if value.parse::<u8>().is_ok() => {
                    letter.as_bytes()[0].to_string()
                }
                other => other.to_string(),
            };
            role == followed.role.name() && held == *value
        };
        let names_start = followed.remark == Some(Remark::RollsOrStartMirrored);
        (names_start && self.move_number == 0)
            || (self.move_number == followed.move_number && self.wrong.iter().any(is_alike))
    }
}
