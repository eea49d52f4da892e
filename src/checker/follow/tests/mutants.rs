//! Seeded one-token changes. `benches/following.sh` runs many more than the test does.

use std::ops::Range;
use std::time::{Duration, Instant};

use super::parts::written;
use super::{Solution, first_failure, label, signs};
use crate::checker::{self, Monitor, Options, Remark};
use crate::generate::Rng;

/// A token may become another of its group.
const OPERATORS: [&[&str]; 8] = [
    &["+", "-"],
    &["*", "+"],
    &["<", "<=", ">", ">="],
    &["==", "!="],
    &["+=", "-=", "="],
    &["++", "--"],
    &["&&", "||"],
    &["and", "or"],
];
/// Lines with these read the input or are not code.
const UNCHANGED: [&str; 9] = [
    "roles:", "input", "scanf", "cin ", "Scanner", "nextInt", "import", "#", "//",
];
const KEYWORDS: &str = "if else elif for while do in not def return class self int long void bool boolean char \
    static const final struct enum case default break continue new public private auto true false True False \
    and or global typedef sizeof this using namespace std switch try throws";

fn tokens(text: &str) -> Vec<Range<usize>> {
    let class = |c: char| match c {
        _ if c.is_alphanumeric() || c == '_' => 1,
        '+' | '-' | '<' | '>' | '=' | '!' | '&' | '|' | '*' => 2,
        _ => 0,
    };
    let (mut tokens, mut at) = (Vec::new(), 0);
    for line in text.split_inclusive('\n') {
        let is_changed = !UNCHANGED.iter().any(|word| line.contains(word));
        for run in line
            .as_bytes()
            .chunk_by(|a, b| class(*a as char) == class(*b as char))
        {
            if is_changed && class(run[0] as char) > 0 {
                tokens.push(at..at + run.len());
            }
            at += run.len();
        }
    }
    tokens
}

/// A number moves by one or two, an operator becomes a related one, and a name becomes one that is
/// used the same way nearby.
fn change(text: &str, rng: &mut Rng) -> Option<(Range<usize>, String)> {
    let tokens = tokens(text);
    let index = rng.below(tokens.len());
    let (place, token) = (tokens[index].clone(), &text[tokens[index].clone()]);
    let is_name = |it: &str| {
        it.starts_with(char::is_alphabetic) && !KEYWORDS.split(' ').any(|word| word == it)
    };
    let usage = |it: &Range<usize>| {
        let (before, after) = (
            text[..it.start].chars().last(),
            text[it.end..].chars().next(),
        );
        (
            before.filter(|c| ".'>:".contains(*c)),
            after.filter(|c| "[(.".contains(*c)),
        )
    };
    let other = if let Ok(number) = token.parse::<i32>() {
        (number + rng.pick(&[-1, 1, -1, 1, 2])).abs().to_string()
    } else if let Some(group) = OPERATORS.iter().find(|group| {
        group[..2].contains(&token) || token.starts_with('>') && group.contains(&token)
    }) {
        rng.pick(group).to_owned()
    } else {
        let near = &tokens[(index + rng.below(25))
            .saturating_sub(12)
            .min(tokens.len() - 1)];
        let name = &text[near.clone()];
        (is_name(token) && is_name(name) && usage(near) == usage(&place))
            .then(|| name.to_owned())?
    };
    (other != token).then_some((place, other))
}

#[derive(Default)]
struct Counts {
    right: usize,
    silent: usize,
    falsely: usize,
    /// It fails without a wrong variable between moves, as by crashing in one.
    unlabelled: usize,
    /// More than one part is wrong or missing.
    several_parts: usize,
    times: Vec<Duration>,
    processor_times: Vec<Duration>,
}

/// That of this process and of the children that have ended. Zero except on Linux.
fn processor_time() -> Duration {
    let stat = std::fs::read_to_string("/proc/self/stat").unwrap_or_default();
    let fields = stat.rsplit(')').next().unwrap().split_whitespace();
    let ticks = fields.skip(11).take(4).map(|it| it.parse::<u64>().unwrap());
    Duration::from_millis(10 * ticks.sum::<u64>())
}

fn median_and_longest(mut times: Vec<Duration>) -> String {
    times.sort();
    let (median, longest) = (times[times.len() / 2], times[times.len() - 1]);
    format!("median {median:.2?}, longest {longest:.2?}")
}

/// Changes a solution until `wanted` changes have given it a wrong variable.
fn measure(name: &str, wanted: usize, seed: u64) -> Counts {
    let options = Options {
        time_limit: Some(Duration::from_secs(2)),
        ..Options::DEFAULT
    };
    let solution = Solution::read(name);
    let right = label::printing(&solution, &options).unwrap();
    assert!(first_failure(&right, &options).is_none(), "{name} is wrong");
    let (mut rng, mut counts, mut tried) = (Rng::new(seed), Counts::default(), Vec::new());
    while counts.right + counts.silent + counts.falsely < wanted {
        let Some((place, token)) = change(&solution.text, &mut rng) else {
            continue;
        };
        let mut mutant = solution.clone();
        mutant.text.replace_range(place.clone(), &token);
        if tried.contains(&mutant.text) {
            continue;
        }
        tried.push(mutant.text.clone());
        let Some(built) = label::printing(&mutant, &options) else {
            continue;
        };
        let Some(failure) = first_failure(&built, &options) else {
            continue;
        };
        let before = (Instant::now(), processor_time());
        let found = mutant.follow(&built, &failure, &options);
        counts.times.push(before.0.elapsed());
        counts.processor_times.push(processor_time() - before.1);
        let parts = found.parts.as_ref().map(signs).unwrap_or_default();
        let followed = found.first_wrong();
        let case = followed.as_ref().map_or(&failure.case, |it| &it.case);
        let label = label::first_wrong(&solution, &right, &built, case);
        let line = solution.text[..place.start].matches('\n').count();
        let tell = |result: &str| {
            let changed = mutant.text.lines().nth(line).unwrap().trim();
            let was = &solution.text[place.clone()];
            let label = label.as_ref().map(|it| (it.move_number, &it.wrong));
            println!(
                "  {result} [{parts}] {name}:{} `{was}` to `{token}`: {changed}\n    {label:?}",
                line + 1
            );
        };
        if parts.matches(['x', '.']).count() > 1 {
            counts.several_parts += 1;
            tell("several");
        }
        match (&followed, &label) {
            (None, None) => counts.unlabelled += 1,
            // The prints are between moves, so they cannot show a value at a crash.
            (Some(followed), None) if followed.remark == Some(Remark::AtCrash) => {
                counts.unlabelled += 1
            }
            (None, Some(_)) => {
                counts.silent += 1;
                tell("silent");
            }
            (Some(followed), Some(label)) if label.bears_out(followed) => counts.right += 1,
            (Some(followed), _) => {
                counts.falsely += 1;
                tell("FALSE");
                println!("    {}", crate::lang::Lang::En.followed_fact(followed));
            }
        }
    }
    counts
}

#[test]
#[ignore = "needs Python"]
fn no_change_is_followed_falsely() {
    let setting = |name, default: &str| std::env::var(name).unwrap_or_else(|_| default.to_owned());
    let wanted = setting("FOLLOW_CHANGES", "3").parse().unwrap();
    let seed = setting("FOLLOW_SEED", "1").parse().unwrap();
    let (mut right, mut silent, mut falsely) = (0, 0, 0);
    for name in setting("FOLLOW_SOLUTIONS", "list.py").split_whitespace() {
        let counts = measure(name, wanted, seed);
        println!(
            "{name}: {} right, {} silent, {} false, {} with no wrong variable, {} with several parts blamed; clock {}; processor {}",
            counts.right,
            counts.silent,
            counts.falsely,
            counts.unlabelled,
            counts.several_parts,
            median_and_longest(counts.times),
            median_and_longest(counts.processor_times),
        );
        right += counts.right;
        silent += counts.silent;
        falsely += counts.falsely;
    }
    println!("In all: {right} right, {silent} silent, {falsely} false");
    assert!(
        right > 0 && falsely == 0,
        "{right} right and {falsely} false"
    );
}

/// Also prints how long that takes, for `benches/following.sh`.
#[test]
#[ignore = "needs Python, GCC and Java"]
fn the_monitor_has_the_sample_walk_while_the_check_runs() {
    for language in crate::problem::LANGUAGES {
        let solution = written(language, "Step Edge Faces Score");
        let (monitor, start) = (Monitor::default(), (Instant::now(), processor_time()));
        std::thread::scope(|scope| {
            let check = scope
                .spawn(|| checker::check(&solution.subject(), &Options::DEFAULT, None, &monitor));
            while monitor.sample_walk().is_none() && !check.is_finished() {
                std::thread::sleep(Duration::from_millis(5));
            }
            let (clock, processor) = (start.0.elapsed(), processor_time() - start.1);
            monitor.cancel();
            assert!(monitor.sample_walk().is_some_and(|it| it.has_die()));
            println!(
                "{language:?}: the walk came after {clock:.2?} on the clock, and {processor:.2?} of processor time"
            );
        });
    }
}
