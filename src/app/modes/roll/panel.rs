//! Roll's panel: the player's score against the rules', and the last move.

use std::cmp::Ordering;

use bevy::prelude::*;

use super::RollAction;
use crate::app::mode::{Mode, in_mode};
use crate::app::palette::*;
use crate::app::playback::{Displayed, Timeline};
use crate::app::ui::lesson::{self, CurrentRoll};
use crate::app::ui::{Layout, Panels, Part, View, widgets};
use crate::solver::Heading;

pub fn plugin(app: &mut App) {
    app.add_systems(Panels, draw.run_if(in_mode(Mode::Roll)).in_set(Part::Mode));
}

fn draw(
    view: View,
    displayed: Res<Displayed>,
    timeline: Res<Timeline>,
    roll: CurrentRoll,
    mut layout: ResMut<Layout>,
) {
    let lang = view.lang();
    let moves = displayed.moment.number;
    let by_the_rules = timeline.total_by_the_rules(moves);
    let gap = lang.point_count(displayed.score.abs_diff(by_the_rules));
    let (standing, tint) = match displayed.score.cmp(&by_the_rules) {
        _ if moves <= timeline.first() => (lang.roll_challenge().to_owned(), MUTED),
        Ordering::Greater => (lang.ahead_by(&gap), GOOD),
        Ordering::Less => (lang.behind_by(&gap), BAD),
        Ordering::Equal => (lang.level_with_rules().to_owned(), MUTED),
    };
    let score_at = layout.side_panel(&view, lesson::PANEL_POINTS, |ui, _| {
        let rival = (lang.rules_would_score().to_owned(), by_the_rules);
        let score_at = lesson::score_row(ui, &view, &displayed, rival);
        widgets::card(ui, tint, |ui| _ = ui.label(standing));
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
        [Undo, Redo, ByTheRules, Restart, GoBack],
    );
}
