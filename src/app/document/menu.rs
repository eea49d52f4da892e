//! The Board menu's items for choosing, copying and saving a case.

use bevy::prelude::*;

use super::choosing::{Loaded, PickCase};
use super::loading::OpenFile;
use super::sharing::Share;
use super::{AskRandom, Replace};
use crate::app::desktop_requests::Paste;
use crate::app::playback::Timeline;
use crate::app::ui::{BoardMenu, MenuGroup, MenuItem, Panels, Part, View};
use crate::generate::presets::{self, PRESETS, SAMPLE_MOVES};
use crate::input::Case;
use crate::lang::{Lang, Phrase};

/// Plays the board on show as a rolling puzzle.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct PlayAsPuzzle;

pub fn plugin(app: &mut App) {
    app.add_systems(Panels, add_items.in_set(Part::Menus));
}

/// The cases that ship with the game, which are made once.
struct BuiltIn {
    samples: Vec<(Case, Phrase<String>)>,
    presets: Vec<(Case, Phrase<String>)>,
}

impl Default for BuiltIn {
    fn default() -> Self {
        let sample = |(number, moves)| {
            let name = Phrase::of(|lang| lang.sample_name(number, moves));
            (presets::opening_case().with_moves(moves), name)
        };
        let preset =
            |preset: &presets::Preset| ((preset.case)(), Phrase::of(|lang| preset.name.get(lang)));
        Self {
            samples: (1..).zip(SAMPLE_MOVES).map(sample).collect(),
            presets: PRESETS.iter().map(preset).collect(),
        }
    }
}

fn submenu(title: &str, cases: &[(Case, Phrase<String>)], lang: Lang) -> MenuItem {
    let item = |(case, name): &(Case, Phrase<String>)| {
        MenuItem::Does(
            name.get(lang).to_owned(),
            Replace::With(case.clone(), name.clone()).into(),
        )
    };
    MenuItem::Holds(title.to_owned(), cases.iter().map(item).collect())
}

fn add_items(
    view: View,
    loaded: Res<Loaded>,
    timeline: Res<Timeline>,
    built_in: Local<BuiltIn>,
    mut menu: ResMut<BoardMenu>,
) {
    let lang = view.lang();
    menu.add(
        MenuGroup::Choose,
        submenu(lang.judges_samples(), &built_in.samples, lang),
    );
    menu.add(
        MenuGroup::Choose,
        submenu(lang.examples(), &built_in.presets, lang),
    );
    menu.add_action(MenuGroup::Choose, &view, AskRandom);
    if loaded.cases.len() > 1 {
        menu.add(
            MenuGroup::Choose,
            MenuItem::Does(lang.other_cases(loaded.cases.len()), PickCase::Ask.into()),
        );
    }
    menu.add_action(MenuGroup::Clipboard, &view, OpenFile);
    menu.add_action(MenuGroup::Clipboard, &view, Paste);
    if timeline.case_moves.is_some() {
        menu.add_action(MenuGroup::Clipboard, &view, Share::Copy);
        menu.add_action(MenuGroup::Clipboard, &view, Share::Save);
    }
}
