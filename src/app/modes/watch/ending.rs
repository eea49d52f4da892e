//! Reaching move K is an ending, which shows the answer.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Margin, Stroke};

use super::is_watching;
use crate::app::frame::Frame;
use crate::app::palette::*;
use crate::app::playback::{Arrived, Displayed, Moment, Timeline, Transport, Won};
use crate::app::ui::{Interface, Layout, Panels, Part, View, theme, widgets};

const BANNER_POINTS: f32 = 84.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        celebrate.run_if(is_watching).in_set(Frame::Describe),
    )
    .add_systems(
        Panels,
        draw.run_if(is_watching)
            .run_if(has_ended)
            .after(Part::Mode)
            .before(Part::Bottom),
    );
}

fn has_ended(displayed: Res<Displayed>, timeline: Res<Timeline>) -> bool {
    timeline.last() > 0 && displayed.moment == Moment::after(timeline.last())
}

fn celebrate(
    displayed: Res<Displayed>,
    timeline: Res<Timeline>,
    mut arrivals: MessageReader<Arrived>,
    mut had_ended: Local<bool>,
    mut wins: MessageWriter<Won>,
) {
    let has_ended = has_ended(displayed, timeline);
    // Coming back to a walk that had already ended is not celebrated again.
    let has_just_arrived = arrivals.read().count() > 0;
    if has_ended && !*had_ended && !has_just_arrived {
        wins.write(Won);
    }
    *had_ended = has_ended;
}

fn draw(
    view: View,
    displayed: Res<Displayed>,
    interface: Res<Interface>,
    mut layout: ResMut<Layout>,
) {
    if *interface != Interface::Full {
        return;
    }
    let lang = view.lang();
    let place = layout.take_top(BANNER_POINTS);
    view.float("ending", Align2::CENTER_TOP, place, |ui| {
        let frame = theme::floating().inner_margin(Margin::symmetric(22, 12));
        frame.stroke(Stroke::new(1.0, GOOD)).show(ui, |ui| {
            ui.horizontal(|ui| {
                let answer = displayed.score.to_string();
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    widgets::caption(
                        ui,
                        &lang.answer_after(&widgets::short(displayed.moment.number)),
                    );
                    widgets::strong(
                        ui,
                        &answer,
                        widgets::fitting_size(&answer, 34.0, 300.0),
                        GOOD,
                    );
                });
                ui.add_space(18.0);
                ui.vertical(|ui| {
                    ui.add_space(12.0);
                    view.named_button(ui, lang.watch_again(), Transport::PlayPause);
                });
            });
        });
    });
}
