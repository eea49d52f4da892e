//! What the text of a statement says of a variable, in any of the languages.

pub fn is_name_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

pub fn mentions(text: &str, name: &str) -> bool {
    text.split(|c| !is_name_char(c)).any(|word| word == name)
}

/// Whether `name` stands to the left of an assignment in `text`, or is stepped with `++` or `--`.
pub fn assigns(text: &str, name: &str) -> bool {
    text.split(';').any(|statement| {
        let comparisons = ["==", "<=", ">=", "!="].into_iter();
        let statement = comparisons.fold(statement.to_owned(), |text, it| text.replace(it, " "));
        match statement.rsplit_once('=') {
            Some((left, _)) => mentions(&outside_brackets(left), name),
            None => {
                ["++", "--"].iter().any(|it| statement.contains(it)) && mentions(&statement, name)
            }
        }
    })
}

fn outside_brackets(text: &str) -> String {
    let mut depth = 0;
    let keeps = |c: &char| {
        depth += i32::from(*c == '[') - i32::from(*c == ']');
        depth == 0
    };
    text.chars().filter(keeps).collect()
}

#[test]
fn only_what_is_written_to_counts_as_assigned() {
    for text in [
        "x = 1",
        "y, x = a, b",
        "x[i] += 2",
        "a = 1; x++",
        "if (a == b) x = 0",
    ] {
        assert!(assigns(text, "x"), "{text}");
    }
    for text in ["y = x", "if x <= 3:", "seen[x] = 1", "xs = 1", "f(x)"] {
        assert!(!assigns(text, "x"), "{text}");
    }
}
