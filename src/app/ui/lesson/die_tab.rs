//! The roll as a cycle that moves in time with the die, and the one assignment that does it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};

use super::faces::{RollDiagram, faces_of, net, ring};
use crate::app::palette::*;
use crate::app::playback::{Beat, Displayed, Motion};
use crate::app::preferences::Toggle;
use crate::app::scene::SceneSpec;
use crate::app::ui::view_keys::LookThrough;
use crate::app::ui::{View, theme, widgets};
use crate::lang::Lang;
use crate::solver::{Die, Heading, Side};
use crate::text::Phase;

/// The roll that is under way, or else the last one.
#[derive(SystemParam)]
pub struct CurrentRoll<'w> {
    displayed: Res<'w, Displayed>,
    motion: Res<'w, Motion>,
    spec: Res<'w, SceneSpec>,
}

impl CurrentRoll<'_> {
    /// Its way, and how far the faces are from where the die on show has them.
    pub fn progress(&self) -> (Heading, f32) {
        let tipped = self
            .spec
            .die
            .and_then(|die| die.tip)
            .map_or(0.0, |(_, tipped)| tipped);
        match (self.motion.current(), self.displayed.made) {
            (Some((Beat::Roll(way), _)), _) => (way, tipped),
            (Some((Beat::Unroll(back), _)), _) => (back.reversed(), -tipped),
            (_, Some(made)) => (made.rolled(), 0.0),
            (_, None) => (self.displayed.heading, 0.0),
        }
    }

    pub fn diagram(&self) -> RollDiagram<'static> {
        let (way, travelled) = self.progress();
        RollDiagram {
            way,
            faces: faces_of(self.displayed.die),
            travelled,
            wrong: &[],
        }
    }

    /// The die that the assignment has made, once it has been made.
    fn result(&self) -> Option<Die> {
        let has_rolled =
            self.displayed.made.is_some() && self.displayed.moment.phase >= Phase::Roll;
        let is_rolling = matches!(self.motion.current(), Some((Beat::Roll(_), _)));
        (has_rolled && !is_rolling).then_some(self.displayed.die)
    }
}

pub fn die_tab(ui: &mut Ui, view: &View, roll: &CurrentRoll) {
    let lang = view.lang();
    let diagram = roll.diagram();
    let is_net = view.settings().net;
    widgets::note(ui, lang.passes_round(lang.heading(diagram.way)));
    match is_net {
        true => net(ui, lang, diagram.faces),
        false => diagram.show(ui, lang),
    }
    assignment(ui, diagram.way, roll.result());
    ui.horizontal(|ui| {
        for (name, is_chosen) in [(lang.cycle_tab(), !is_net), (lang.net_tab(), is_net)] {
            if widgets::small_tab(ui, name, is_chosen).clicked() && !is_chosen {
                view.send(Toggle::Net);
            }
        }
    });
    ui.label(
        RichText::new(lang.see_the_bottom(&view.key(LookThrough(true))))
            .small()
            .color(MUTED),
    );
}

/// As Python writes it, with each new value under its name.
fn assignment(ui: &mut Ui, way: Heading, result: Option<Die>) {
    let sides = ring(way);
    let mut sources = sides;
    sources.rotate_right(1);
    let listed = |sides: [Side; 4]| sides.map(|side| Lang::En.side(side)).join(", ");
    let value = |(side, source): (Side, Side)| {
        let pips = result.map_or(String::new(), |die| die.face(side).pips().to_string());
        format!("{pips:<width$}", width = Lang::En.side(source).len() + 2)
    };
    let values: String = sides.into_iter().zip(sources).map(value).collect();
    theme::card(WELL).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 3.0;
        let line = |text: String| RichText::new(text).monospace().size(13.0);
        ui.label(line(format!("{} = (", listed(sides))));
        ui.label(line(format!("    {})", listed(sources))));
        let comment = result.map_or(String::new(), |_| format!("  # {}", values.trim_end()));
        ui.label(line(comment).color(MUTED));
    });
}
