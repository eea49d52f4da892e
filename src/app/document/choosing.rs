//! Choosing among the cases of a file that holds several.

use bevy::prelude::*;
use bevy_egui::egui::{self, Button};

use super::Replace;
use super::sizes::summary;
use crate::app::dialogs::{CloseDialog, Dialogs};
use crate::app::keymap::Binding;
use crate::app::opening::ChosenRules;
use crate::app::ui::{AddDialog, View, cancel_key};
use crate::input::Case;
use crate::lang::{Lang, Phrase};
use crate::solver::Heading;

const ROW_POINTS: f32 = 31.0;
const ROWS_IN_VIEW: usize = 8;

/// The cases of the last file or paste, kept so that another of them can be chosen.
#[derive(Resource, Default)]
pub struct Loaded {
    name: Option<Phrase<String>>,
    pub cases: Vec<Case>,
}

impl Loaded {
    pub fn new(name: Phrase<String>, cases: &[Case], rules: ChosenRules) -> Self {
        let ruled = |case: &Case| case.with_rules(rules.0.unwrap_or(case.rules()));
        Self {
            name: Some(name),
            cases: cases.iter().map(ruled).collect(),
        }
    }

    pub fn choice(&self, index: usize) -> Option<Replace> {
        let name = self.name.as_ref()?;
        let name = match self.cases.len() {
            1 => name.clone(),
            count => Phrase::of(|lang| format!("{} ({}/{count})", name.get(lang), index + 1)),
        };
        Some(Replace::With(self.cases.get(index)?.clone(), name))
    }
}

#[derive(Event, Clone, Copy, PartialEq)]
pub enum PickCase {
    Ask,
    Move(Heading),
    AtCursor,
    Number(usize),
}

/// The dialog.
pub(super) struct CaseList {
    cursor: usize,
}

pub fn plugin(app: &mut App) {
    let keys = [
        Binding::arrows(PickCase::Move, Lang::choose_case).repeating(),
        Binding::new(KeyCode::Enter, PickCase::AtCursor, Lang::open_case),
        cancel_key(),
    ];
    app.init_resource::<Loaded>()
        .add_dialog::<CaseList, _>(keys, draw)
        .add_observer(pick);
}

fn pick(
    pick: On<PickCase>,
    loaded: Res<Loaded>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    let index = match (*pick, dialogs.get_mut()) {
        (PickCase::Ask, _) => return dialogs.open(CaseList { cursor: 0 }),
        (PickCase::Number(index), _) => index,
        (PickCase::AtCursor, Some(CaseList { cursor })) => *cursor,
        (PickCase::Move(way), Some(CaseList { cursor })) => {
            let (down, right) = way.offset();
            let last = loaded.cases.len().saturating_sub(1);
            *cursor = cursor.saturating_add_signed(down + right).min(last);
            return;
        }
        _ => return,
    };
    dialogs.close::<CaseList>();
    if let Some(choice) = loaded.choice(index) {
        commands.trigger(choice);
    }
}

fn draw(view: View, dialogs: Res<Dialogs>, loaded: Res<Loaded>) {
    let Some(&CaseList { cursor }) = dialogs.get() else {
        return;
    };
    view.dialog("cases", 380.0, |ui| {
        ui.heading(view.lang().choose_case());
        let pitch = ROW_POINTS + ui.spacing().item_spacing.y;
        let mut list = egui::ScrollArea::vertical().max_height(ROWS_IN_VIEW as f32 * pitch);
        if dialogs.is_changed() {
            list =
                list.vertical_scroll_offset(cursor.saturating_sub(ROWS_IN_VIEW / 2) as f32 * pitch);
        }
        list.show_rows(ui, ROW_POINTS, loaded.cases.len(), |ui, indices| {
            for index in indices {
                let button = Button::new(format!(
                    "{}.   {}",
                    index + 1,
                    summary(&loaded.cases[index])
                ))
                .selected(index == cursor)
                .min_size(egui::vec2(ui.available_width(), ROW_POINTS));
                view.on_click(ui.add(button), PickCase::Number(index));
            }
        });
        view.answers(ui, [PickCase::AtCursor.into(), CloseDialog.into()]);
    });
}
