//! The panels. They read the game and write actions, and change nothing themselves.

mod canvas;
mod caption;
mod check;
mod dialogs;
mod editor;
mod history;
mod keys;
mod level_map;
mod net;
mod overlay;
mod pointer;
mod predict;
mod puzzle;
mod theme;
mod top_bar;
mod transport;
mod walk;
mod widgets;

use std::cell::RefCell;

use bevy::prelude::*;
use bevy_egui::egui::{self, Panel, Ui};
use bevy_egui::{EguiContexts, EguiInput, EguiPlugin, EguiPreUpdateSet, EguiPrimaryContextPass};
pub use theme::{SEMIBOLD_FONT, install as install_theme};

use super::controls::Typing;
use super::game::{Action, Game, Mode, Show};
use super::scene::{Lens, Rig, Viewport};
use crate::lang::Lang;

const SIDE_POINTS: f32 = 336.0;
/// Room around the board for labels that stand outside its rim.
const STAGE_MARGIN_POINTS: egui::Vec2 = egui::vec2(20.0, 12.0);
/// The layout needs this much. In a smaller window everything is scaled down to fit.
const SMALLEST_POINTS: Vec2 = Vec2::new(860.0, 540.0);
/// Windows larger than this scale the interface up, so that it keeps its share of the screen.
const ROOMY_POINTS: Vec2 = Vec2::new(1500.0, 860.0);
const SMALLEST_SCALE: f32 = 0.4;

/// What every panel is given.
pub struct View<'a> {
    game: &'a Game,
    lang: Lang,
    actions: RefCell<Vec<Action>>,
}

impl<'a> View<'a> {
    pub fn new(game: &'a Game) -> Self {
        Self {
            game,
            lang: game.lang(),
            actions: RefCell::default(),
        }
    }

    pub fn into_actions(self) -> Vec<Action> {
        self.actions.into_inner()
    }

    fn send(&self, action: impl Into<Action>) {
        self.actions.borrow_mut().push(action.into());
    }

    fn on_click(&self, response: egui::Response, action: impl Into<Action>) {
        if response.clicked() {
            self.send(action);
        }
    }

    fn origin(&self) -> usize {
        self.game.settings().origin()
    }
}

pub fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin {
        bindless_mode_array_size: None,
    })
    .add_systems(
        PreUpdate,
        filter_input
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    )
    .add_systems(EguiPrimaryContextPass, draw);
}

/// Gives egui the keyboard only while a field is being typed in, so that no button takes Space or the
/// arrows. Also drops the modifier event that is repeated every frame, which would keep egui awake.
fn filter_input(
    mut inputs: Query<&mut EguiInput>,
    typing: Res<Typing>,
    mut modifiers: Local<egui::Modifiers>,
    (mut leavings, window): (MessageReader<CursorLeft>, Single<&Window>),
) {
    let has_left = leavings.read().count() > 0 && window.cursor_position().is_none();
    for mut input in &mut inputs {
        input
            .events
            .extend(has_left.then_some(egui::Event::PointerGone));
        input.events.retain(|event| match event {
            egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *modifiers, *now) != *now,
            egui::Event::Key { key, .. } => {
                *key == egui::Key::Escape || (typing.0 && *key != egui::Key::Tab)
            }
            _ => true,
        });
    }
}

fn draw(
    mut contexts: EguiContexts,
    (game, show, rig, window): (Res<Game>, Res<Show>, Res<Rig>, Single<&Window>),
    (mut viewport, mut typing): (ResMut<Viewport>, ResMut<Typing>),
    mut actions: MessageWriter<Action>,
    mut has_theme: Local<bool>,
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let automatic = ((window.size() / ROOMY_POINTS).min_element().max(1.0) * 8.0).floor() / 8.0;
    let fitting = ((window.size() / SMALLEST_POINTS).min_element() * 20.0).floor() / 20.0;
    ctx.set_zoom_factor(
        (game.settings().scale() * automatic)
            .min(fitting)
            .max(SMALLEST_SCALE),
    );
    if !std::mem::replace(&mut *has_theme, true) {
        // Fonts arrive at the start of the next pass.
        return install_theme(ctx);
    }
    let builder = egui::UiBuilder::new()
        .layer_id(egui::LayerId::background())
        .max_rect(ctx.viewport_rect());
    let view = View::new(&game);
    let stage = window_ui(
        &mut Ui::new(ctx.clone(), "window".into(), builder),
        &view,
        &show,
        &rig.lens,
    ) * ctx.zoom_factor();
    if viewport.set_if_neq(Viewport(Rect::new(
        stage.min.x,
        stage.min.y,
        stage.max.x,
        stage.max.y,
    ))) {
        ctx.request_repaint();
    }
    typing.set_if_neq(Typing(ctx.text_edit_focused()));
    actions.write_batch(view.into_actions());
}

/// Draws everything, and returns the rectangle that the board should fill.
pub fn window_ui(ui: &mut Ui, view: &View, show: &Show, lens: &Lens) -> egui::Rect {
    let bar = theme::panel_frame(12, 8);
    Panel::top("modes")
        .frame(bar)
        .resizable(false)
        .show(ui, |ui| top_bar::top_bar_ui(ui, view));
    Panel::bottom("transport")
        .frame(bar)
        .exact_size(50.0)
        .resizable(false)
        .show(ui, |ui| match view.game.mode() {
            Mode::Predict => predict::progress_ui(ui, view),
            _ => transport::transport_ui(ui, view),
        });
    Panel::right("side")
        .frame(theme::panel_frame(16, 12))
        .exact_size(SIDE_POINTS)
        .resizable(false)
        .show(ui, |ui| {
            let height = ui.available_height();
            egui::ScrollArea::vertical()
                .id_salt(view.game.mode() as usize)
                .auto_shrink(false)
                .show(ui, |ui| side_ui(ui, view, height));
        });
    let stage = caption::caption_ui(ui, view, ui.available_rect_before_wrap());
    let canvas = canvas::Canvas::new(ui.painter_at(stage), lens, show);
    pointer::pointer_ui(ui, view, show, &canvas);
    overlay::overlay_ui(&canvas, view, show);
    level_map::level_map_ui(ui.ctx(), view);
    dialogs::dialog_ui(ui.ctx(), view);
    stage.shrink2(STAGE_MARGIN_POINTS)
}

fn side_ui(ui: &mut Ui, view: &View, height: f32) {
    match (view.game.mode(), view.game.editor(), view.game.attempt()) {
        (_, Some(editor), _) => editor::editor_ui(ui, view, editor),
        (_, _, Some(attempt)) => puzzle::puzzle_ui(ui, view, attempt),
        (Mode::Predict, ..) => predict::predict_ui(ui, view),
        (Mode::Check, ..) => check::check_ui(ui, view),
        _ => walk::walk_ui(ui, view, height),
    }
}
