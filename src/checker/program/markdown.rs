//! Finds the programs in a Markdown file, such as a blog post.

use std::path::Path;

use crate::source::Language;

/// The fenced blocks that are programs. Each starts with as many empty lines as came before it, so
/// that a message's line numbers are those of the file.
pub fn programs(text: &str) -> impl Iterator<Item = (String, Language)> {
    let mut lines = text.lines().enumerate();
    let blocks = std::iter::from_fn(move || {
        let is_fence = |line: &str| {
            ["```", "~~~"]
                .iter()
                .any(|it| line.trim_start().starts_with(it))
        };
        let (number, opening) = lines.find(|(_, line)| is_fence(line))?;
        let indent = &opening[..opening.len() - opening.trim_start().len()];
        let inside = lines
            .by_ref()
            .map(|(_, line)| line)
            .take_while(|line| !is_fence(line));
        let code: Vec<_> = inside
            .map(|line| line.strip_prefix(indent).unwrap_or(line))
            .collect();
        Some((
            number,
            opening.trim().trim_start_matches(['`', '~']),
            code.join("\n"),
        ))
    });
    blocks.filter_map(|(number, label, code)| {
        // A label alone does not make a program: samples are often given one for their colours.
        let guessed = Language::guess(&code)?;
        let language = labelled(label).unwrap_or(guessed);
        Some((format!("{}{code}\n", "\n".repeat(number + 1)), language))
    })
}

/// C++ is often labelled `c`, so that label is left to the guess.
fn labelled(label: &str) -> Option<Language> {
    let by_name = Language::ALL
        .into_iter()
        .find(|it| it.name().eq_ignore_ascii_case(label));
    let language = by_name.or_else(|| Language::of_file(Path::new(&format!("a.{label}"))));
    language.filter(|&language| language != Language::C)
}

#[test]
fn samples_are_passed_over_and_a_program_keeps_its_line_numbers() {
    let post = "# Dice\n```python\n2 2 1\n```\n- Mine:\n  ~~~py\n  if a:\n      print(1)\n  ~~~\n";
    let found: Vec<_> = programs(post).collect();
    let program = format!("{}if a:\n    print(1)\n", "\n".repeat(6));
    assert_eq!(found, [(program, Language::Python)]);
}
