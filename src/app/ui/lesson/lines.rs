//! A move, told in four lines.

use bevy_egui::egui::{self, Align2, Color32, RichText, Sense, Ui, vec2};

use crate::app::palette::*;
use crate::app::playback::Displayed;
use crate::app::ui::{View, theme, widgets};
use crate::solver::{Move, Turn};
use crate::text::Phase;

/// In heights of the type.
const NAME_COLUMN: f32 = 3.1;
const LINE_HEIGHT: f32 = 1.65;
const CHIP_WIDTH: f32 = 1.5;

/// How A compares with B.
pub fn comparison_sign(made: &Move) -> &'static str {
    match made.turn() {
        Turn::Clockwise => ">",
        Turn::CounterClockwise => "<",
        Turn::Straight => "=",
    }
}

/// The line to light while moves go phase by phase.
pub fn current_phase(view: &View, displayed: &Displayed) -> Option<Phase> {
    Some(displayed.moment.phase).filter(|_| view.settings().phases && displayed.made.is_some())
}

/// A line is filled in once its phase has happened. `size` is that of the type.
pub fn four_lines(ui: &mut Ui, view: &View, displayed: &Displayed, lit: Option<Phase>, size: f32) {
    let lang = view.lang();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(0.25 * size, 0.15 * size);
        for phase in Phase::ALL {
            ui.horizontal(|ui| {
                let (name, _) =
                    ui.allocate_exact_size(vec2(NAME_COLUMN, LINE_HEIGHT) * size, Sense::hover());
                if lit == Some(phase) {
                    let line = name
                        .with_max_x(ui.max_rect().right())
                        .expand2(vec2(3.0, 1.0));
                    ui.painter().rect_filled(line, 6, RAISED);
                }
                let font = egui::FontId::proportional(size);
                ui.painter().text(
                    name.left_center(),
                    Align2::LEFT_CENTER,
                    lang.phase(phase),
                    font,
                    MUTED,
                );
                let mut line = Line { ui, size };
                match displayed.made.filter(|_| phase <= displayed.moment.phase) {
                    Some(made) => line.tell(view, &made, phase, displayed.moment.counted),
                    None if displayed.made.is_some() => {
                        line.words(lang.phase_in_general(phase), FAINT)
                    }
                    None => line.words(lang.phase_in_general(phase), TEXT),
                }
            });
        }
    });
}

struct Line<'a> {
    ui: &'a mut Ui,
    size: f32,
}

impl Line<'_> {
    fn words(&mut self, text: impl Into<String>, colour: Color32) {
        let text = RichText::new(text).size(self.size).color(colour);
        self.ui.add(egui::Label::new(text).truncate());
    }

    fn number(&mut self, letter: &str, number: u8) {
        self.words(letter, TEXT);
        widgets::chip(self.ui, CHIP_WIDTH * self.size, number);
    }

    fn tell(&mut self, view: &View, made: &Move, phase: Phase, counted: Option<u32>) {
        let lang = view.lang();
        match phase {
            Phase::Edge | Phase::Roll => {
                let colour = if phase == Phase::Edge && made.bounced() {
                    HEADING_TEXT
                } else {
                    TEXT
                };
                self.words(lang.explain(made, phase, view.settings().origin()), colour);
            }
            Phase::Score => {
                self.number("B", made.tile());
                if let Some(count) = counted {
                    return self.words(lang.counting(count), TEXT);
                }
                self.words(
                    format!("× C {} =", lang.tile_count(made.region_size())),
                    TEXT,
                );
                let points = RichText::new(made.points().to_string()).font(theme::bold(self.size));
                self.ui.label(points.color(GOLD));
            }
            Phase::Turn => {
                self.number("A", made.after().die().bottom().pips());
                self.words(comparison_sign(made), TEXT);
                self.number("B", made.tile());
                self.words(lang.turn_outcome(made), HEADING_TEXT);
            }
        }
    }
}
