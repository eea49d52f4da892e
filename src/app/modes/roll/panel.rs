//! Roll's panel: the player's score, and the last move.

use bevy::prelude::*;

use super::RollAction;
use crate::app::history::HistoryAction::{Redo, Undo};
use crate::app::mode::{Mode, in_mode};
use crate::app::playback::Displayed;
use crate::app::ui::lesson::{self, CurrentRoll};
use crate::app::ui::{Layout, Panels, Part, View, widgets};
use crate::solver::Heading;

pub fn plugin(app: &mut App) {
    app.add_systems(Panels, draw.run_if(in_mode(Mode::Roll)).in_set(Part::Mode));
}

fn draw(view: View, displayed: Res<Displayed>, roll: CurrentRoll, mut layout: ResMut<Layout>) {
    let lang = view.lang();
    let moves = displayed.moment.number;
    let score_at = layout.side_panel(&view, lesson::PANEL_POINTS, |ui, _| {
        let score_at = lesson::score_row(
            ui,
            &view,
            &displayed,
            (lang.moves_made().to_owned(), moves.into()),
        );
        widgets::note(ui, lang.how_to_roll());
        widgets::caption(ui, &lang.move_title(moves));
        lesson::four_lines(ui, &view, &displayed, None, lesson::LINE_SIZE);
        ui.separator();
        lesson::die_tab(ui, &view, &roll);
        score_at
    });
    layout.score_at = Some(score_at);

    use RollAction::*;
    layout.hints(
        &view,
        Roll(Heading::North).into(),
        [
            Undo.into(),
            Redo.into(),
            ByTheRules.into(),
            Restart.into(),
            GoBack.into(),
        ],
    );
}
