//! The learner's source with the running line lit, and its variables beside it.

use bevy_egui::egui::{self, Align2, FontId, RichText, Sense, Ui, vec2};

use super::exhibit::LayOut;
use super::stepper::{StepStatement, Stepper};
use crate::app::palette::*;
use crate::app::ui::lesson::Listing;
use crate::app::ui::{View, theme, widgets};
use crate::checker::{Followed, Recording, Role, Variable};

const VARIABLES_POINTS: f32 = 190.0;
const ROW_POINTS: f32 = 21.0;
const STEPS_POINTS: f32 = 42.0;
const LEAST_HEIGHT_POINTS: f32 = 210.0;

pub struct ProgramTab<'a> {
    pub recording: &'a Recording,
    pub followed: Option<&'a Followed>,
    pub stepper: &'a Stepper,
}

impl ProgramTab<'_> {
    pub fn show(&self, ui: &mut Ui, view: &View, height: f32) {
        let height = (height - STEPS_POINTS).max(LEAST_HEIGHT_POINTS);
        let source_width = ui.available_width() - VARIABLES_POINTS - ui.spacing().item_spacing.x;
        let column = egui::Layout::top_down(egui::Align::Min);
        ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(vec2(source_width, height), column, |ui| {
                self.source(ui, height)
            });
            ui.vertical(|ui| self.variables(ui, view, height));
        });
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            view.hint(ui, StepStatement::Back);
            view.hint(ui, StepStatement::Forward);
            view.hint(ui, LayOut::AtTheFault);
        });
    }

    fn source(&self, ui: &mut Ui, height: f32) {
        let recording = self.recording;
        let running = recording.statement(self.stepper.statement);
        let ran = recording.lines_of_move(self.stepper.move_under_way(recording));
        let listing = Listing {
            text: &recording.source,
            lit: running.map_or(0..0, |it| it.lines.start() - 1..*it.lines.end()),
            shows_below: recording.move_ends.contains(&self.stepper.statement),
            light: WELL.lerp_to_gamma(GHOST, 0.32),
            ran: Some(&Vec::from_iter(ran.iter().map(|(number, _)| number - 1))),
        };
        listing.show(ui, height);
    }

    /// The wrong variable is marked at the end of the move that leaves it wrong.
    fn wrong_now(&self) -> Option<&Followed> {
        let is_now = |followed: &&Followed| {
            let end = self.recording.move_ends.get(followed.move_number as usize);
            end == Some(&self.stepper.statement)
        };
        self.followed.filter(is_now)
    }

    fn variables(&self, ui: &mut Ui, view: &View, height: f32) {
        let (lang, statement) = (view.lang(), self.stepper.statement);
        let mut variables = self.recording.variables_after(statement);
        variables.sort_by_key(|variable| variable.role.map_or(u8::MAX, place_of));
        let before = self.recording.variables_after(statement.saturating_sub(1));
        let number = self.stepper.move_under_way(self.recording);
        let title = match self.recording.move_ends.get(number) {
            Some(_) if number == 0 => lang.before_any_move().to_owned(),
            Some(&end) if end == statement => lang.after_move(number as u64),
            Some(_) => lang.during_move(number as u64),
            None => lang.variables().to_owned(),
        };
        theme::card(WELL).inner_margin(4).show(ui, |ui| {
            let scroll = egui::ScrollArea::vertical().id_salt("variables");
            let scroll = scroll.auto_shrink(false).min_scrolled_height(height);
            scroll.max_height(height).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.horizontal(|ui| {
                    ui.add_space(5.0);
                    widgets::caption(ui, &title);
                });
                for variable in &variables {
                    let is_it = |wrong: &&Followed| wrong.variable == variable.name;
                    let wrong = self.wrong_now().filter(is_it);
                    row(ui, view, variable, wrong, !before.contains(variable));
                }
            });
        });
    }
}

/// Those with a role come first, in this order.
fn place_of(role: Role) -> u8 {
    match role {
        Role::Row => 0,
        Role::Column => 1,
        Role::Heading => 2,
        Role::Total => 3,
        Role::Face(_) => 4,
    }
}

fn row(ui: &mut Ui, view: &View, variable: &Variable, wrong: Option<&Followed>, is_new: bool) {
    let lang = view.lang();
    let role = variable.role.map_or("", |role| lang.role(role));
    let said = format!("{} = {}", variable.name, variable.value);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_POINTS), Sense::hover());
    let name = format!("{said} {role}");
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Label, true, &name));
    let should_be = wrong.and_then(|wrong| wrong.expected.as_ref());
    let remark =
        should_be.map(|value| (ui.allocate_exact_size(rect.size(), Sense::hover()).0, value));
    let painter = ui.painter();
    if wrong.is_some() {
        let whole = remark.map_or(rect, |(below, _)| rect.union(below));
        painter.rect_filled(whole, 5, WELL.lerp_to_gamma(BAD, 0.25));
    }
    if let Some((below, value)) = remark {
        widgets::paint_verdict(painter, below.left_center() + vec2(12.0, -1.0), 13.0, false);
        let at = below.left_center() + vec2(24.0, -1.0);
        painter.text(
            at,
            Align2::LEFT_CENTER,
            lang.should_be(&value.to_string()),
            theme::bold(12.0),
            BAD,
        );
    }
    let inside = rect.shrink2(vec2(5.0, 0.0));
    let label = painter.text(
        inside.right_center(),
        Align2::RIGHT_CENTER,
        role,
        FontId::proportional(11.5),
        GHOST,
    );
    let colour = match (is_new, variable.role) {
        (true, _) => CURSOR,
        (false, Some(_)) => TEXT,
        (false, None) => MUTED,
    };
    let mut job =
        egui::text::LayoutJob::simple_singleline(said.clone(), FontId::monospace(11.5), colour);
    job.wrap = egui::text::TextWrapping::truncate_at_width(label.left() - inside.left() - 3.0);
    let text = painter.layout_job(job);
    if text.elided {
        response.on_hover_text(RichText::new(said).monospace());
    }
    painter.galley(
        inside.left_center() - vec2(0.0, text.size().y / 2.0),
        text,
        colour,
    );
}
