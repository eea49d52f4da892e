//! The levels that ship with the game: every file in `assets/levels`, which `build.rs` embeds.

use std::sync::LazyLock;

use super::{Level, Rule};
use crate::lang::Phrase;

/// Each level's id and text.
const FILES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/levels.rs"));

/// The main path: what a level's `chapter` key says, the name in English and Korean, and the new rule.
#[rustfmt::skip]
const CHAPTERS: [(&str, &str, &str, Option<Rule>); 9] = [
    ("first-rolls", "First rolls", "처음 굴리기", Some(Rule::Claiming)),
    ("swinging", "Swinging", "도는 다리", Some(Rule::Swinging)),
    ("crumbling", "Crumbling", "무너지는 땅", Some(Rule::Crumbling)),
    ("jams-and-welds", "Jams and welds", "걸리고 붙고", None),
    ("steering", "Steering", "조종하기", Some(Rule::Steering)),
    ("two-ideas", "Two ideas", "두 가지 생각", None),
    ("no-way-back", "No way back", "돌아올 수 없는 길", None),
    ("backwards", "Backwards", "거꾸로 생각하기", None),
    ("open-sky", "Open sky", "드넓은 하늘", None),
];

pub struct Chapter {
    pub name: Phrase,
    /// The rule that the player first meets here.
    pub introduces: Option<Rule>,
    pub levels: Vec<Level>,
}

pub struct Catalogue {
    /// The main path, in the order of play.
    pub chapters: Vec<Chapter>,
    /// The levels that are in no chapter.
    pub extras: Vec<Level>,
}

/// Where a level is on the main path, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub chapter: usize,
    pub level: usize,
}

pub fn catalogue() -> &'static Catalogue {
    static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(Catalogue::built_in);
    &CATALOGUE
}

impl Catalogue {
    fn built_in() -> Self {
        // A test proves that every file parses.
        let parsed = FILES.iter().flat_map(|(id, text)| Level::parse(id, text));
        // A shared copy is written afresh, without the keys that place it in the catalogue.
        let mut extras = Vec::from_iter(parsed.map(|level| Level {
            text: None,
            ..level
        }));
        extras.sort_by_key(|level| level.order);
        let chapters = CHAPTERS.map(|(key, en, ko, introduces)| Chapter {
            name: Phrase { en, ko },
            introduces,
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

    pub fn place_of(&self, id: &str) -> Option<Place> {
        self.chapters
            .iter()
            .enumerate()
            .find_map(|(chapter, Chapter { levels, .. })| {
                let level = levels.iter().position(|level| level.id == id)?;
                Some(Place { chapter, level })
            })
    }

    pub fn level(&self, id: &str) -> Option<&Level> {
        self.levels().find(|level| level.id == id)
    }
}

#[cfg(test)]
mod tests;
