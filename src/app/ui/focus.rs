//! Reaching the menus and the panels by keyboard. The game has the keys until the focus is sent there.

use bevy::prelude::*;
use bevy_egui::egui::{self, Context, FocusDirection, Response, Stroke, StrokeKind, Ui};

use super::schedules::{GuiContext, Overlays, Panels, Part};
use super::widgets;
use crate::app::dialogs::Dialogs;
use crate::app::frame::Pacing;
use crate::app::inbox::{Inbox, KeyboardOwner};
use crate::app::keymap::{BindKeys, Binding, Layer, always};
use crate::app::palette::CURSOR;
use crate::lang::{Lang, messages};

messages! {
    to_menus => "Go to the menus", "메뉴로 이동";
    to_panel => "Go to the panel", "패널로 이동";
    next_control => "Next button or field", "다음 버튼이나 입력 칸";
}

#[derive(Event, Clone, Copy, PartialEq)]
pub enum MoveFocus {
    Menus,
    Panel,
    Dialog,
}

/// Moves a dialog's contents down by so many points.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct Scroll(pub f32);

/// The focus and scrolling that keys have asked for. Each is applied when its panel is drawn.
#[derive(Resource, Default)]
pub struct Wanted {
    pub focus: Option<MoveFocus>,
    pub scroll: f32,
}

impl Wanted {
    /// Call this just before the first widget of `place`.
    pub fn offer_focus(&self, place: MoveFocus, context: &Context) {
        if self.focus == Some(place) {
            give_to_next_widget(context);
        }
    }
}

/// Runs after everything that can take the focus.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Settle;

pub fn plugin(app: &mut App) {
    let keys = [
        Binding::new(KeyCode::F10, MoveFocus::Menus, Lang::to_menus),
        Binding::new(KeyCode::F6, MoveFocus::Panel, Lang::to_panel),
    ];

    let offer = |wanted: Res<Wanted>, context: Res<GuiContext>| {
        wanted.offer_focus(MoveFocus::Panel, &context.0)
    };
    let forget_button = |inbox: Res<Inbox>| *inbox.highlighted() = None;
    app.init_resource::<Wanted>()
        .bind_keys(Lang::window_title, Layer::Window, always, keys)
        .add_observer(ask)
        .add_observer(|by: On<Scroll>, mut wanted: ResMut<Wanted>| wanted.scroll += by.0)
        .add_systems(
            Panels,
            (
                forget_button.in_set(Part::Begin),
                offer.after(Part::TopBar).before(Part::Mode),
            ),
        )
        .add_systems(Overlays, (draw_ring.pipe(note_owner)).in_set(Settle));
}

fn ask(to: On<MoveFocus>, dialogs: Res<Dialogs>, mut wanted: ResMut<Wanted>) {
    wanted.focus = Some(if dialogs.is_empty() {
        *to
    } else {
        MoveFocus::Dialog
    });
}

/// The next widget that is drawn takes the focus.
pub fn give_to_next_widget(context: &Context) {
    context.memory_mut(|memory| {
        memory.stop_text_input();
        memory.move_focus(FocusDirection::Next);
    });
}

fn focused(context: &Context) -> Option<Response> {
    context.read_response(context.memory(|memory| memory.focused())?)
}

/// Scrolls a newly focused widget into view. Call this at the end of a scroll area's contents.
pub fn scroll_into_view(ui: &Ui) {
    let is_inside = |widget: &Response| {
        widget.layer_id == ui.layer_id() && ui.min_rect().contains(widget.rect.center())
    };
    // The arrow keys move the focus only as a frame ends, so a new one is known by its id.
    if let Some(widget) = focused(ui.ctx()).filter(is_inside)
        && widgets::has_changed(ui, widget.id)
    {
        ui.scroll_to_rect(widget.rect.expand(8.0), None);
    }
}

fn draw_ring(context: Res<GuiContext>, dialogs: Res<Dialogs>) -> KeyboardOwner {
    let context = &context.0;
    if let Some(widget) = focused(context) {
        let is_covered = !dialogs.is_empty() && widget.layer_id.order < egui::Order::Foreground;
        if is_covered {
            widget.surrender_focus();
            return KeyboardOwner::Game;
        }
        let painter =
            context.layer_painter(egui::LayerId::new(egui::Order::Tooltip, "focus".into()));
        painter.rect_stroke(
            widget.interact_rect.expand(1.5),
            9,
            Stroke::new(2.0, CURSOR),
            StrokeKind::Outside,
        );
    }
    if context.text_edit_focused() {
        KeyboardOwner::Field
    } else if focused(context).is_some() || egui::Popup::is_any_open(context) {
        KeyboardOwner::Button
    } else {
        KeyboardOwner::Game
    }
}

fn note_owner(
    In(now): In<KeyboardOwner>,
    mut owner: ResMut<KeyboardOwner>,
    mut wanted: ResMut<Wanted>,
    mut pacing: ResMut<Pacing>,
) {
    *wanted = Wanted::default();
    if owner.set_if_neq(now) {
        pacing.note_change();
    }
}

/// Keeps the keys from egui while the game has them, so that no button takes Space or the arrows. In
/// an open menu, the up and down keys go through its lines in order.
pub fn route_keys(events: &mut Vec<egui::Event>, owner: KeyboardOwner, context: &Context) {
    let is_in_menu = egui::Popup::is_any_open(context);
    events.retain_mut(|event| {
        let egui::Event::Key { key, modifiers, .. } = event else {
            return true;
        };
        if is_in_menu && matches!(key, egui::Key::ArrowUp | egui::Key::ArrowDown) {
            modifiers.shift = *key == egui::Key::ArrowUp;
            *key = egui::Key::Tab;
        }
        owner != KeyboardOwner::Game
    });
}
