//! The levels that ship with the game: every file in `assets/levels`, which `build.rs` embeds.

use std::sync::LazyLock;

use super::Level;
use crate::lang::Phrase;

/// Each level's id and text.
const FILES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/levels.rs"));

/// The main path: what a level's `chapter` key says, and the name in English and Korean.
const CHAPTERS: [(&str, &str, &str); 8] = [
    ("first-rolls", "First rolls", "처음 굴리기"),
    ("holes", "Holes", "구멍"),
    ("steering", "Steering", "조종하기"),
    ("finding-the-way", "Finding the way", "길 찾기"),
    ("crumbling", "Crumbling", "무너지는 땅"),
    ("thinking-ahead", "Thinking ahead", "내다보기"),
    ("tight-spots", "Tight spots", "좁은 길"),
    ("mastery", "Mastery", "달인"),
];

pub struct Chapter {
    pub name: Phrase,
    pub levels: Vec<Level>,
}

pub struct Catalogue {
    /// The main path, in the order of play.
    pub chapters: Vec<Chapter>,
    /// The levels that are in no chapter.
    pub extras: Vec<Level>,
}

pub fn catalogue() -> &'static Catalogue {
    static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(Catalogue::built_in);
    &CATALOGUE
}

impl Catalogue {
    fn built_in() -> Self {
        // A test proves that every file parses.
        let parsed = FILES.iter().flat_map(|(id, text)| Level::parse(id, text));
        let mut extras: Vec<_> = parsed.collect();
        extras.sort_by_key(|level| level.order);
        let chapters = CHAPTERS.map(|(key, en, ko)| Chapter {
            name: Phrase { en, ko },
            levels: extras
                .extract_if(.., |level| level.chapter.as_deref() == Some(key))
                .collect(),
        });
        let chapters = chapters.into();
        Self { chapters, extras }
    }

    pub fn main_path(&self) -> impl Iterator<Item = &Level> {
        self.chapters.iter().flat_map(|chapter| &chapter.levels)
    }

    /// The main path, then the extras.
    pub fn levels(&self) -> impl Iterator<Item = &Level> {
        self.main_path().chain(&self.extras)
    }

    pub fn level(&self, id: &str) -> Option<&Level> {
        self.levels().find(|level| level.id == id)
    }
}

#[cfg(test)]
mod tests;
