//! A move, told in four lines.

use bevy_egui::egui::{self, Align2, Color32, RichText, Ui, vec2};

use crate::app::palette::*;
use crate::app::playback::Displayed;
use crate::app::ui::{View, theme, widgets};
use crate::solver::Phase;
use crate::solver::{Move, Turn};

/// These three are in multiples of the font size.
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

/// One line for each phase, filled in once the phase has happened. `size` is the font size.
pub fn lines(ui: &mut Ui, view: &View, displayed: &Displayed, phases: &[Phase], size: f32) {
    let lang = view.lang();
    let lit = displayed
        .made
        .map(|_| displayed.moment.phase)
        .filter(|_| view.settings().goes_by_phase());
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.15 * size;
        for &phase in phases {
            named_line(
                ui,
                lang.phase(phase),
                lit == Some(phase),
                size,
                |line| match displayed.made.filter(|_| phase <= displayed.moment.phase) {
                    Some(made) => line.tell(view, &made, phase, displayed.moment.counted),
                    None if displayed.made.is_some() => {
                        line.words(lang.phase_in_general(phase), FAINT)
                    }
                    None => line.words(lang.phase_in_general(phase), TEXT),
                },
            );
        }
        ui.label(RichText::new(lang.letters()).size(0.82 * size).color(MUTED));
    });
}

/// One phase of a move that is over.
pub fn one_line(ui: &mut Ui, view: &View, made: &Move, phase: Phase) {
    named_line(
        ui,
        view.lang().phase(phase),
        false,
        super::LINE_SIZE,
        |line| line.tell(view, made, phase, None),
    );
}

fn named_line(ui: &mut Ui, name: &str, is_lit: bool, size: f32, contents: impl FnOnce(&mut Line)) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.25 * size;
        let place = widgets::space(ui, vec2(NAME_COLUMN, LINE_HEIGHT) * size);
        if is_lit {
            let line = place
                .with_max_x(ui.max_rect().right())
                .expand2(vec2(3.0, 1.0));
            ui.painter().rect_filled(line, 6, RAISED);
        }
        let font = egui::FontId::proportional(size);
        ui.painter()
            .text(place.left_center(), Align2::LEFT_CENTER, name, font, MUTED);
        contents(&mut Line { ui, size });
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
                if let Some(count) = counted {
                    self.number("B", made.tile());
                    return self.words(lang.counting(count), TEXT);
                }
                self.number("B × C =", made.tile());
                self.words(format!("× {} =", made.region_size()), TEXT);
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
