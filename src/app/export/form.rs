//! Asks what to save, and then where.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::recording::{Clip, Order, Record};
use crate::app::desktop_requests::DesktopRequest;
use crate::app::dialogs::{CloseDialog, Dialogs};
use crate::app::key::Key;
use crate::app::keymap::{BindKeys, Binding, Layer, always};
use crate::app::playback::{Timeline, has_transport};
use crate::app::ui::{
    AddDialog, BoardMenu, MenuGroup, NumberField, Panels, Part, View, cancel_key, widgets,
};
use crate::lang::Lang;

const USUAL_MOVES: u64 = 10;
const MOST_MOVES: u64 = 100;
const WIDTHS: [u32; 3] = [560, 800, 1280];

/// The dialog.
struct Form(Order);

#[derive(Event, Clone, Copy, PartialEq)]
enum FormAction {
    AskPicture,
    AskClip,
    Change(Order),
    Confirm,
}

pub fn plugin(app: &mut App) {
    use KeyCode::*;
    let picture = Binding::new(F12, FormAction::AskPicture, Lang::save_picture);
    let clip = Binding::new(Key::Shift(F12), FormAction::AskClip, Lang::save_clip);
    let answers = [
        Binding::new(Enter, FormAction::Confirm, Lang::save),
        cancel_key(),
    ];
    app.bind_keys(Lang::board_menu, Layer::Shared, always, [picture])
        .bind_keys(Lang::playing_title, Layer::Shared, has_transport, [clip])
        .add_dialog::<Form, _>(answers, draw)
        .add_observer(operate)
        .add_systems(Panels, add_items.in_set(Part::Menus));
}

fn operate(
    action: On<FormAction>,
    timeline: Res<Timeline>,
    mut dialogs: ResMut<Dialogs>,
    mut requests: MessageWriter<DesktopRequest>,
) {
    let order = |clip| Order {
        has_panel: true,
        clip,
    };
    match *action {
        FormAction::AskPicture => dialogs.open(Form(order(None))),
        FormAction::AskClip if timeline.last() == 0 => {}
        FormAction::AskClip => {
            let first = if timeline.is_at_end() {
                1
            } else {
                timeline.cursor() + 1
            };
            let first = first.min(timeline.last());
            let last = (first + USUAL_MOVES - 1).min(timeline.last());
            dialogs.open(Form(order(Some(Clip {
                first,
                last,
                width: WIDTHS[1],
            }))));
        }
        FormAction::Change(changed) => {
            if let Some(Form(order)) = dialogs.get_mut() {
                *order = changed;
            }
        }
        FormAction::Confirm => {
            requests.write_batch(dialogs.close().map(|Form(order)| {
                DesktopRequest::ChooseDestination {
                    file_name: if order.clip.is_some() {
                        "dicewalk.gif"
                    } else {
                        "dicewalk.png"
                    },
                    then: Arc::new(move |path| Record(order, path).into()),
                }
            }));
        }
    }
}

fn add_items(view: View, timeline: Res<Timeline>, mut menu: ResMut<BoardMenu>) {
    menu.add_action(MenuGroup::Share, &view, FormAction::AskPicture);
    if timeline.abilities.transport && timeline.last() > 0 {
        menu.add_action(MenuGroup::Share, &view, FormAction::AskClip);
    }
}

fn draw(view: View, dialogs: Res<Dialogs>, timeline: Res<Timeline>) {
    let Some(&Form(order)) = dialogs.get() else {
        return;
    };
    let lang = view.lang();
    let mut changed = order;
    view.dialog("export", 350.0, |ui| {
        ui.heading(if order.clip.is_some() {
            lang.clip_title()
        } else {
            lang.picture_title()
        });
        if let Some(clip) = &mut changed.clip {
            clip_rows(ui, &view, clip, timeline.last().max(1));
        }
        changed.has_panel ^= widgets::checkbox(ui, order.has_panel, lang.with_panel()).clicked();
        view.answers(ui, [FormAction::Confirm.into(), CloseDialog.into()]);
    });
    if changed != order {
        view.send(FormAction::Change(changed));
    }
}

fn clip_rows(ui: &mut Ui, view: &View, clip: &mut Clip, moves: u64) {
    let lang = view.lang();
    let field = |name, value, range| NumberField { name, value, range };
    widgets::form_row(ui, lang.first_move_field(), |ui| {
        if let Some(first) = field("first move", clip.first, 1..=moves).show(ui, view, 190.0) {
            clip.first = first;
            clip.last = (first + USUAL_MOVES - 1).min(moves);
        }
    });
    widgets::form_row(ui, lang.last_move_field(), |ui| {
        let range = clip.first..=(clip.first + MOST_MOVES - 1).min(moves);
        clip.last = field("last move", clip.last, range)
            .show(ui, view, 190.0)
            .unwrap_or(clip.last);
    });
    widgets::form_row(ui, lang.width_field(), |ui| {
        for width in WIDTHS {
            if widgets::tab(ui, &width.to_string(), width == clip.width).clicked() {
                clip.width = width;
            }
        }
    });
    widgets::note(ui, lang.clip_note(MOST_MOVES));
}
