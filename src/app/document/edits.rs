//! The case itself, with its edits.

use bevy::prelude::*;

use crate::app::history::History;
use crate::app::opening::ChosenRules;
use crate::app::playback::Timeline;
use crate::generate::presets;
use crate::input::Case;
use crate::lang::{Lang, Phrase};

#[derive(Resource)]
pub struct Document {
    pub history: History<Case>,
    /// The case as it was opened or last saved. `None` if it is on no disk but as a draft.
    saved: Option<Case>,
    name: Phrase<String>,
}

/// The document's walk and the place in it, kept while another mode is on show.
#[derive(Resource)]
pub struct Bookmark(pub Timeline);

/// Another case has become the document.
#[derive(Event)]
pub struct Opened;

pub fn plugin(app: &mut App) {
    let rules = app.world().resource::<ChosenRules>().0.unwrap_or_default();
    let sample = presets::opening_case().with_rules(rules);
    app.insert_resource(Bookmark(Timeline::of_case(&sample)))
        .insert_resource(Document::new(sample, Phrase::of(Lang::the_sample)));
}

impl Document {
    pub(super) fn new(case: Case, name: Phrase<String>) -> Self {
        Self {
            saved: Some(case.clone()),
            history: History::new(case),
            name,
        }
    }

    pub(super) fn unsaved(case: Case, name: Phrase<String>) -> Self {
        Self {
            saved: None,
            ..Self::new(case, name)
        }
    }

    /// Makes this the user's case, at its start.
    pub(super) fn open(self, commands: &mut Commands) {
        commands.insert_resource(Bookmark(Timeline::of_case(self.case())));
        commands.insert_resource(self);
        commands.trigger(Opened);
    }

    pub fn case(&self) -> &Case {
        self.history.current()
    }

    pub fn name(&self) -> &Phrase<String> {
        &self.name
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.saved.as_ref() != Some(self.case())
    }

    /// The game goes on while a file dialog is open, so what was saved may not be this case at all.
    pub(super) fn note_saved(&mut self, case: Case, name: Phrase<String>) {
        if self.history.states().contains(&case) {
            self.saved = Some(case);
            self.name = name;
        }
    }

    pub(super) fn give_up_edits(&mut self) {
        self.saved = Some(self.case().clone());
    }
}
