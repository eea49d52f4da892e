//! The faces before and after a roll, moving in time with the die, and the assignment that rolls.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};

use super::faces::{RollDiagram, ring};
use crate::app::palette::*;
use crate::app::playback::{Beat, Displayed, Motion, Narration};
use crate::app::preferences::Toggle;
use crate::app::scene::SceneSpec;
use crate::app::ui::view_keys::LookThrough;
use crate::app::ui::{View, theme, widgets};
use crate::lang::Lang;
use crate::solver::Phase;
use crate::solver::{Die, Heading, Side};

/// The roll that is under way, or else the roll of the move on show.
#[derive(SystemParam)]
pub struct CurrentRoll<'w> {
    narration: Narration<'w>,
    motion: Res<'w, Motion>,
    spec: Res<'w, SceneSpec>,
}

impl CurrentRoll<'_> {
    /// The number of the roll's move, and the roll's diagram.
    fn diagram(&self) -> (u64, RollDiagram) {
        let Displayed {
            moment,
            made,
            die,
            heading,
            ..
        } = self.narration.now();
        let tipped = self
            .spec
            .die
            .and_then(|die| die.tip)
            .map_or(0.0, |(_, tipped)| tipped);
        let has_rolled = made.is_some() && moment.phase >= Phase::Roll;
        let next = moment.number + u64::from(moment.phase == Phase::Turn);
        let (number, way, before, travelled, is_made) = match (self.motion.current(), made) {
            (Some((Beat::Roll(way), _)), _) => (next, way, die, tipped, true),
            (Some((Beat::Unroll(back), _)), _) => (
                moment.number,
                back.reversed(),
                die.rolled(back),
                1.0 - tipped,
                true,
            ),
            (_, Some(made)) => (
                moment.number,
                made.rolled(),
                made.before().die(),
                1.0,
                has_rolled,
            ),
            (_, None) => (next, heading, die, 1.0, false),
        };
        (
            number,
            RollDiagram {
                way,
                before,
                travelled,
                is_made,
            },
        )
    }

    pub fn show(&self, ui: &mut Ui, view: &View) {
        let lang = view.lang();
        let (number, diagram) = self.diagram();
        let caption = if diagram.is_made {
            Lang::move_rolls
        } else {
            Lang::move_will_roll
        };
        widgets::note(ui, caption(lang, number, lang.heading(diagram.way)));
        diagram.show(ui, lang, view.settings().net);
    }
}

pub fn die_tab(ui: &mut Ui, view: &View, roll: &CurrentRoll) {
    roll.show(ui, view);
    let (_, RollDiagram { way, before, .. }) = roll.diagram();
    assignment(ui, way, before.rolled(way));
    diagram_choice(ui, view);
}

/// Tabs that choose the cycle or the net, and a note on how to see the die's bottom face.
pub fn diagram_choice(ui: &mut Ui, view: &View) {
    let lang = view.lang();
    let is_net = view.settings().net;
    ui.horizontal(|ui| {
        for (name, is_chosen) in [(lang.cycle_tab(), !is_net), (lang.net_tab(), is_net)] {
            if widgets::small_tab(ui, name, is_chosen).clicked() && !is_chosen {
                view.send(Toggle::Net);
            }
        }
    });
    // While a picture is saved there is no such key, and the advice would be no use in it.
    let key = view.key(LookThrough(true));
    if !key.is_empty() {
        ui.label(
            RichText::new(lang.see_the_bottom(&key))
                .small()
                .color(MUTED),
        );
    }
}

/// The roll as one Python assignment, with each new value in a comment under its source.
fn assignment(ui: &mut Ui, way: Heading, result: Die) {
    let sides = ring(way);
    let mut sources = sides;
    sources.rotate_right(1);
    let listed = |sides: [Side; 4]| sides.map(|side| Lang::En.side(side)).join(", ");
    let value = |(side, source): (Side, Side)| {
        let pips = result.face(side).pips();
        format!("{pips:<width$}", width = Lang::En.side(source).len() + 2)
    };
    let values: String = sides.into_iter().zip(sources).map(value).collect();
    theme::card(WELL).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 3.0;
        let line = |text: String| RichText::new(text).monospace().size(13.0);
        ui.label(line(format!("{} = (", listed(sides))));
        ui.label(line(format!("    {})", listed(sources))));
        let comment = format!("  # {}", values.trim_end());
        ui.label(line(comment).color(MUTED));
    });
}
