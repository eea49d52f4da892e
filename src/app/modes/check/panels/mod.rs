//! The panels of Check my code.

mod case_text;
mod options;
mod parts;
mod results;
mod starting;
mod statements;
mod two_dice;

use bevy::prelude::*;

use super::exhibit::OnBoard;
use super::state::{Check, CheckRequest, Latest};
use crate::app::desktop_requests::TakesDrops;
use crate::app::mode::{Mode, in_mode};
use crate::app::playback::Displayed;
use crate::app::ui::{Interface, Layout, Panels, Part, View, middle_card};
use results::Results;

const CARD_POINTS: f32 = 640.0;
/// Source code needs more room than any other panel has.
const PANEL_SHARE: f32 = 0.46;
const PANEL_POINTS: std::ops::RangeInclusive<f32> = 410.0..=720.0;

pub fn plugin(app: &mut App) {
    // A presentation leaves out other modes' panels, but here the diagnosis is what is presented.
    let presented = draw.run_if(resource_equals(Interface::Presentation));
    let both = (draw.in_set(Part::Mode), presented.in_set(Part::TopBar));
    app.add_systems(Panels, both.run_if(in_mode(Mode::Check)));
}

fn draw(
    view: View,
    (check, request): (Res<Check>, Res<CheckRequest>),
    on_board: Res<OnBoard>,
    displayed: Res<Displayed>,
    drops: Res<TakesDrops>,
    mut layout: ResMut<Layout>,
) {
    let results = Results {
        view: &view,
        check: &check,
        request: &request,
        exhibit: on_board.0.as_ref(),
        move_number: displayed.moment.number,
    };
    if let Some(exhibit) = &on_board.0 {
        let width =
            (PANEL_SHARE * layout.window.width()).clamp(*PANEL_POINTS.start(), *PANEL_POINTS.end());
        layout.side_panel(&view, width, |ui, height| results.show(ui, height));
        let parts = check.report().and_then(|report| report.parts.as_ref());
        return two_dice::show(&view, &mut layout, exhibit, parts, &displayed);
    }
    middle_card(&view, &layout, CARD_POINTS, |ui| {
        match (&check.latest, &check.run) {
            (Latest::Nothing, None) => starting::invitation(ui, &view, &request, drops.0),
            (Latest::Started, None) => starting::started(ui, &view, &request),
            (Latest::Pasted, None) => starting::pasted(ui, &view, &request),
            _ => return results.show(ui, f32::INFINITY),
        }
        ui.separator();
        options::show(ui, &view, request.options);
    });
}
