//! Asks what to save, and then where.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::recording::{Clip, Order, Record};
use crate::app::desktop_requests::DesktopRequest;
use crate::app::key::Key;
use crate::app::keymap::{BindKeys, Binding, Layer, always};
use crate::app::playback::{Timeline, has_transport};
use crate::app::ui::{BoardMenu, MenuGroup, NumberField, Panels, Part, View, widgets};
use crate::lang::Lang;

const USUAL_MOVES: u64 = 10;
const MOST_MOVES: u64 = 100;
const WIDTHS: [u32; 3] = [560, 800, 1280];

#[derive(Resource, Default)]
struct Form(Option<Order>);

#[derive(Event, Clone, Copy, PartialEq)]
enum FormAction {
    AskPicture,
    AskClip,
    Change(Order),
    Confirm,
    Cancel,
}

pub fn plugin(app: &mut App) {
    use KeyCode::*;
    let picture = Binding::new(F12, FormAction::AskPicture, Lang::save_picture);
    let clip = Binding::new(Key::Shift(F12), FormAction::AskClip, Lang::save_clip);
    let answers = [
        Binding::new(Enter, FormAction::Confirm, Lang::save),
        Binding::new(Escape, FormAction::Cancel, Lang::cancel),
    ];
    app.init_resource::<Form>()
        .bind_keys(Lang::board_menu, Layer::Shared, always, [picture])
        .bind_keys(Lang::playing_title, Layer::Shared, has_transport, [clip])
        .bind_keys(
            Lang::picture_title,
            Layer::Dialog,
            |form: Res<Form>| form.0.is_some(),
            answers,
        )
        .add_observer(operate)
        .add_systems(
            Panels,
            (add_items.in_set(Part::Menus), draw.in_set(Part::Dialogs)),
        );
}

fn operate(
    action: On<FormAction>,
    timeline: Res<Timeline>,
    mut form: ResMut<Form>,
    mut requests: MessageWriter<DesktopRequest>,
) {
    let order = |clip| Order {
        has_panel: true,
        clip,
    };
    form.0 = match *action {
        FormAction::AskPicture => Some(order(None)),
        FormAction::AskClip if timeline.last() == 0 => None,
        FormAction::AskClip => {
            let first = if timeline.is_at_end() {
                1
            } else {
                timeline.cursor() + 1
            };
            let first = first.min(timeline.last());
            let last = (first + USUAL_MOVES - 1).min(timeline.last());
            Some(order(Some(Clip {
                first,
                last,
                width: WIDTHS[1],
            })))
        }
        FormAction::Change(changed) => form.0.and(Some(changed)),
        FormAction::Cancel => None,
        FormAction::Confirm => {
            requests.write_batch(form.0.map(|order| DesktopRequest::ChooseDestination {
                file_name: if order.clip.is_some() {
                    "dicewalk.gif"
                } else {
                    "dicewalk.png"
                },
                then: Arc::new(move |path| Record(order, path).into()),
            }));
            None
        }
    };
}

fn add_items(view: View, timeline: Res<Timeline>, mut menu: ResMut<BoardMenu>) {
    menu.add_action(MenuGroup::Share, &view, FormAction::AskPicture);
    if timeline.abilities.transport && timeline.last() > 0 {
        menu.add_action(MenuGroup::Share, &view, FormAction::AskClip);
    }
}

fn draw(view: View, form: Res<Form>, timeline: Res<Timeline>) {
    let Some(order) = form.0 else { return };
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
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            view.main_button(ui, lang.save(), FormAction::Confirm);
            view.button(ui, FormAction::Cancel);
        });
    });
    if changed != order {
        view.send(FormAction::Change(changed));
    }
}

fn clip_rows(ui: &mut Ui, view: &View, clip: &mut Clip, moves: u64) {
    const FORM: [&str; 2] = ["first move", "last move"];
    let lang = view.lang();
    let field = |name, value, range| NumberField {
        name,
        value,
        range,
        form: &FORM,
    };
    widgets::form_row(ui, lang.first_move_field(), |ui| {
        if let Some(first) = field(FORM[0], clip.first, 1..=moves).show(ui, view, 190.0) {
            clip.first = first;
            clip.last = (first + USUAL_MOVES - 1).min(moves);
        }
    });
    widgets::form_row(ui, lang.last_move_field(), |ui| {
        let range = clip.first..=(clip.first + MOST_MOVES - 1).min(moves);
        clip.last = field(FORM[1], clip.last, range)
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
