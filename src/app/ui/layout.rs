//! Shares the window out among the panels. The board is framed in what they leave.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2, Sense, Ui, UiBuilder};

use super::{Panels, Part, View, focus, theme, widgets};
use crate::app::action::Action;
use crate::app::canvas::Canvas;
use crate::app::frame::{Clock, Frame, Pacing};
use crate::app::mode::Entered;
use crate::app::scene::Viewport;

pub const TOP_BAR_POINTS: f32 = 56.0;
const HINTS_POINTS: f32 = 30.0;
const BAR_POINTS: f32 = 52.0;
const MARGIN_POINTS: f32 = 16.0;
/// The layout needs this much. In a smaller window everything is scaled down to fit.
const SMALLEST_POINTS: Vec2 = Vec2::new(880.0, 540.0);
/// Windows larger than this scale the interface up, so that it keeps its share of the screen.
const ROOMY_POINTS: Vec2 = Vec2::new(1500.0, 860.0);
const SMALLEST_SCALE: f32 = 0.4;
/// The usual height of a card in the middle.
const MIDDLE_CARD_POINTS: f32 = 540.0;
const SLIDE_SECONDS: f32 = 0.3;
const SLIDE_POINTS: f32 = 120.0;

/// How much is drawn besides the board.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub enum Interface {
    #[default]
    Full,
    Presentation,
    /// For a picture or a clip, which leaves the bars out.
    Picture {
        has_panel: bool,
    },
}

impl Interface {
    pub fn has_panel(self) -> bool {
        matches!(self, Self::Full | Self::Picture { has_panel: true })
    }
}

#[derive(Resource)]
pub struct Layout {
    pub window: egui::Rect,
    /// What no panel has taken yet.
    pub free: egui::Rect,
    /// Where the board was framed in the last frame.
    pub stage: egui::Rect,
    /// Where the score is written, for points to travel to.
    pub score_at: Option<Pos2>,
    /// The largest interface scale that the window has room for.
    pub largest_scale: f32,
    pub has_side_panel: bool,
    since_mode_change: f32,
}

impl Default for Layout {
    fn default() -> Self {
        Self {
            window: egui::Rect::ZERO,
            free: egui::Rect::ZERO,
            stage: egui::Rect::ZERO,
            score_at: None,
            largest_scale: f32::MAX,
            has_side_panel: false,
            since_mode_change: SLIDE_SECONDS,
        }
    }
}

impl Layout {
    /// How far a new mode's panels have come in, from 0 to 1.
    pub fn arrival(&self, view: &View) -> f32 {
        match view.settings().reduce_motion {
            true => 1.0,
            false => EaseFunction::CubicOut.sample_clamped(self.since_mode_change / SLIDE_SECONDS),
        }
    }

    /// Skips the slide-in, for a mode whose panels stand where the last mode's did.
    pub fn skip_slide(&mut self) {
        self.since_mode_change = SLIDE_SECONDS;
    }

    /// A panel down the right side. `contents` is given the most height that it can fill.
    pub fn side_panel<R>(
        &mut self,
        view: &View,
        width: f32,
        contents: impl FnOnce(&mut Ui, f32) -> R,
    ) -> R {
        self.has_side_panel = true;
        let (rest, place) = self.free.split_left_right_at_x(self.free.right() - width);
        self.free.max.x = (rest.right() - MARGIN_POINTS).max(rest.left());
        let arrival = self.arrival(view);
        let slide = egui::vec2(SLIDE_POINTS * (1.0 - arrival), 0.0);
        let mut ui = view.place("side panel", place.translate(slide));
        ui.set_opacity(arrival);
        solid(&mut ui, theme::floating(), |ui| {
            let height = ui.available_height();
            let scroll = egui::ScrollArea::vertical().auto_shrink([false, true]);
            scroll
                .show(ui, |ui| {
                    let result = contents(ui, height);
                    focus::scroll_into_view(ui);
                    result
                })
                .inner
        })
    }

    /// A row of keys along the bottom. Those after the arrows can also be clicked.
    pub fn hints(
        &mut self,
        view: &View,
        arrows: Action,
        actions: impl IntoIterator<Item = Action>,
    ) {
        if widgets::is_picture(view.context()) {
            return;
        }
        let mut ui = view.place("hints", self.take_bottom(HINTS_POINTS));
        let ground = theme::backdrop().inner_margin(egui::Margin::symmetric(6, 2));
        ground.show(&mut ui, |ui| {
            ui.horizontal_centered(|ui| {
                view.arrows_hint(ui, arrows);
                for action in actions {
                    view.hint(ui, action);
                }
            });
        });
    }

    /// The window, less its margin.
    pub fn inside(&self) -> egui::Rect {
        self.window.shrink(MARGIN_POINTS)
    }

    /// Room for a bar along the bottom.
    pub fn take_bar(&mut self) -> egui::Rect {
        let place = self.take_bottom(BAR_POINTS);
        self.take_bottom(8.0);
        place
    }

    pub fn take_top(&mut self, height: f32) -> egui::Rect {
        let (taken, rest) = self.free.split_top_bottom_at_y(self.free.top() + height);
        self.free = rest;
        taken
    }

    pub fn take_bottom(&mut self, height: f32) -> egui::Rect {
        let (rest, taken) = self.free.split_top_bottom_at_y(self.free.bottom() - height);
        self.free = rest;
        taken
    }
}

/// A card in the middle of a bare table.
pub fn middle_card(view: &View, layout: &Layout, width: f32, contents: impl FnOnce(&mut Ui)) {
    let arrival = layout.arrival(view);
    let size = egui::vec2(width.min(layout.free.width()), layout.free.height());
    let top = (layout.free.height() - MIDDLE_CARD_POINTS).max(0.0) / 2.0;
    let mut place = egui::Rect::from_center_size(layout.free.center(), size);
    place.min.y += top;
    let slide = egui::vec2(0.0, SLIDE_POINTS * (1.0 - arrival));
    let mut ui = view.place("middle card", place.translate(slide));
    ui.set_opacity(arrival);
    solid(&mut ui, theme::floating().inner_margin(30), |ui| {
        ui.spacing_mut().item_spacing.y = 11.0;
        egui::ScrollArea::vertical()
            .auto_shrink([false, true])
            .show(ui, |ui| {
                contents(ui);
                focus::scroll_into_view(ui);
            });
    });
}

/// A frame that keeps the pointer from the board beneath it.
pub fn solid<R>(ui: &mut Ui, frame: egui::Frame, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let builder = UiBuilder::new().sense(Sense::CLICK | Sense::DRAG);
    ui.scope_builder(builder, |ui| frame.show(ui, contents).inner)
        .inner
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Layout>()
        .init_resource::<Interface>()
        .add_observer(|_: On<Entered>, mut layout: ResMut<Layout>| layout.since_mode_change = 0.0)
        .add_systems(Update, slide.in_set(Frame::Present))
        .add_systems(Panels, (begin.in_set(Part::Begin), end.in_set(Part::End)));
}

fn slide(clock: Res<Clock>, mut layout: ResMut<Layout>, mut pacing: ResMut<Pacing>) {
    if layout.since_mode_change < SLIDE_SECONDS {
        layout.since_mode_change += clock.delta_seconds();
        pacing.keep_moving();
    }
}

/// Rounds down to a multiple of `step`, because each new scale draws the fonts again.
fn stepped(scale: f32, step: f32) -> f32 {
    (scale / step).floor() * step
}

fn begin(view: View, interface: Res<Interface>, canvas: Res<Canvas>, mut layout: ResMut<Layout>) {
    let automatic = stepped((canvas.size / ROOMY_POINTS).min_element().max(1.0), 0.125);
    let fitting = stepped((canvas.size / SMALLEST_POINTS).min_element(), 0.05);
    let scale = match *interface {
        // The back of the room needs the largest type that fits.
        Interface::Presentation => fitting,
        _ => (view.settings().scale() * automatic).min(fitting),
    };
    view.context().set_zoom_factor(scale.max(SMALLEST_SCALE));
    layout.largest_scale = (fitting / automatic).max(1.0);

    layout.window = view.context().content_rect();
    layout.free = layout.inside();
    layout.score_at = None;
    layout.has_side_panel = false;
    if *interface == Interface::Full {
        layout.free.min.y = TOP_BAR_POINTS + 4.0;
    }
}

fn end(
    view: View,
    mut layout: ResMut<Layout>,
    mut viewport: ResMut<Viewport>,
    mut pacing: ResMut<Pacing>,
) {
    layout.stage = layout.free;
    let pixels = layout.stage * view.context().zoom_factor();
    let stage = Rect::new(pixels.min.x, pixels.min.y, pixels.max.x, pixels.max.y);
    if viewport.set_if_neq(Viewport(stage)) {
        pacing.note_change();
    }
}
