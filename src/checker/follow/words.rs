//! What the text of a statement says of a variable, in any of the languages.

pub fn is_name_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

pub fn mentions(text: &str, name: &str) -> bool {
    text.split(|c| !is_name_char(c)).any(|word| word == name)
}

/// Whether `name` stands to the left of an assignment in `text`, or is stepped with `++` or `--`.
pub fn assigns(text: &str, name: &str) -> bool {
    without_indices(text).split([';', '{']).any(|statement| {
        let comparisons = ["==", "<=", ">=", "!="].into_iter();
        let statement = comparisons.fold(after_condition(statement).to_owned(), |text, it| {
            text.replace(it, " ")
        });
        let pieces: Vec<_> = statement.split('=').collect();
        match pieces[..] {
            // An `=` within brackets names an argument.
            [first, ref later @ .., _]
                if first.matches('(').count() == first.matches(')').count() =>
            {
                let mut declared = later.iter().filter_map(|it| it.rsplit(',').next());
                mentions(first, name) || declared.any(|it| mentions(it, name))
            }
            _ => ["++", "--"].iter().any(|it| statement.contains(it)) && mentions(&statement, name),
        }
    })
}

/// What a branch that is written on one line does.
fn after_condition(statement: &str) -> &str {
    let mut first_words = statement
        .split(|c| !is_name_char(c))
        .filter(|it| !["", "else"].contains(it));
    let is_branch = matches!(first_words.next(), Some("if" | "elif"));
    let before_assignment = statement
        .rsplit_once('=')
        .map_or(statement, |(left, _)| left);
    match before_assignment.rfind([')', ':']).filter(|_| is_branch) {
        Some(end) => &statement[end + 1..],
        None => statement,
    }
}

fn without_indices(text: &str) -> String {
    let mut depth = 0;
    let keeps = |c: &char| {
        depth += i32::from(*c == '[') - i32::from(*c == ']');
        depth == 0
    };
    text.chars().filter(keeps).collect()
}

#[test]
fn only_what_is_written_to_counts_as_assigned() {
    let assigning = [
        "x = 1",
        "y, x = a, b",
        "x[i] += 2",
        "a = 1; x++",
        "if (a == b) x = 0",
        "int y = 1, x = 2",
        "y = x = 0",
        "tie(x, y) = p",
        "x = 1 if a else f(2)",
    ];
    for text in assigning {
        assert!(assigns(text, "x"), "{text}");
    }
    let reading = [
        "y = x",
        "if x <= 3:",
        "seen[x] = 1",
        "xs = 1",
        "f(x, end=1)",
        "if (x > 1) y = 2",
        "if x: y = 2",
        "int y = x, z = 2",
    ];
    for text in reading {
        assert!(!assigns(text, "x"), "{text}");
    }
}
