//! What is written in the corners of the window: the puzzle's name, the count, and the keys.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, vec2};

use super::super::editor::OpenEditor;
use super::super::hints::{AskHint, Hints};
use super::super::rolling::RollKey;
use super::super::sharing::{KeepLevel, can_keep};
use super::super::state::{
    Attempts, LoadedPuzzle, ParSearch, Restart, Screen, Shelf, ShowScreen, Victory, is_playing,
};
use super::super::steering::{Steer, Steering};
use crate::app::action::Action;
use crate::app::document::Share;
use crate::app::history::HistoryAction;
use crate::app::palette::*;
use crate::app::playback::Displayed;
use crate::app::saved::Saved;
use crate::app::scene::{Gem, GemCountAt, SceneSpec};
use crate::app::ui::{Layout, Panels, Part, View, paint, theme, widgets};
use crate::puzzle::Rule;
use crate::solver::Heading;

const WORDS_POINTS: f32 = 290.0;
const COUNTS_POINTS: f32 = 140.0;
/// Room that the board gives the HUD. A turned board leaves the corners free, so little is needed.
const INSET_POINTS: egui::Vec2 = vec2(190.0, 16.0);

/// A puzzle's other panels run after this set, and take their room from what the HUD leaves.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hud;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Panels,
        draw.run_if(is_playing).in_set(Hud).in_set(Part::Mode),
    )
    .add_systems(Panels, make_room.run_if(is_playing).in_set(Part::Bottom));
}

#[derive(SystemParam)]
struct HudState<'w> {
    displayed: Res<'w, Displayed>,
    steering: Option<Res<'w, Steering>>,
    hints: Res<'w, Hints>,
    attempts: Res<'w, Saved<Attempts>>,
    victory: Option<Res<'w, Victory>>,
    spec: Res<'w, SceneSpec>,
}

fn draw(
    view: View,
    loaded: Res<LoadedPuzzle>,
    search: Res<ParSearch>,
    attempt: HudState,
    shelf: Res<Shelf>,
    mut gems_at: ResMut<GemCountAt>,
    mut layout: ResMut<Layout>,
) {
    let lang = view.lang();
    let top = layout.free.shrink2(vec2(6.0, 8.0));
    let slide = vec2(40.0 * (layout.arrival(&view) - 1.0), 0.0);
    let mut ui = view.place(
        "puzzle name",
        top.with_max_x(top.left() + WORDS_POINTS).translate(slide),
    );
    // The backdrop is reserved now and sized later, once the words over it have been laid out.
    let painter = view.painter();
    let ground = painter.add(egui::Shape::Noop);
    words(&mut ui, &view, &loaded, &search, &attempt);
    if can_keep(&loaded, &shelf) {
        ui.add_space(6.0);
        view.on_plain_click(
            &widgets::button(&mut ui, view.label_and_key(KeepLevel)),
            KeepLevel,
        );
    }
    let gems = &attempt.spec.gems;
    let height = if gems.is_empty() { 56.0 } else { 92.0 };
    let counts = top
        .with_min_x(top.right() - COUNTS_POINTS)
        .with_max_y(top.top() + height);
    let behind =
        |rect: egui::Rect| egui::Shape::rect_filled(rect.expand2(vec2(12.0, 8.0)), 12, PANEL);
    painter.set(ground, vec![behind(ui.min_rect()), behind(counts)]);

    let (name, used) = match &attempt.steering {
        Some(steering) => (lang.changes(), steering.attempt().changes().len() as u64),
        None => (lang.rolls(), attempt.displayed.moment.number),
    };
    let par = search.par().map_or("–".into(), |par| par.to_string());
    for (place, (name, value, colour)) in [(lang.par(), par, MUTED), (name, used.to_string(), TEXT)]
        .into_iter()
        .enumerate()
    {
        let right = top.right() - 78.0 * place as f32;
        let mut ui = view.place(name, top.with_min_x(right - 76.0).with_max_x(right));
        ui.with_layout(egui::Layout::top_down(egui::Align::Max), |ui| {
            widgets::figure(ui, name, &value, 36.0, colour)
        });
    }

    if !gems.is_empty() {
        let at = gem_count(&view, top.right_top() + vec2(0.0, 76.0), gems);
        gems_at.0 = view.to_pixels(at);
    }

    let keys: [Action; 5] = [
        HistoryAction::Undo.into(),
        Restart.into(),
        AskHint.into(),
        ShowScreen(Screen::Map).into(),
        OpenEditor::OnThisLevel.into(),
    ];
    let arrows = match attempt.steering {
        Some(_) => Steer::Choose(Heading::North).into(),
        None => RollKey(Heading::North).into(),
    };
    layout.hints(&view, arrows, keys);
}

fn words(
    ui: &mut egui::Ui,
    view: &View,
    loaded: &LoadedPuzzle,
    search: &ParSearch,
    attempt: &HudState,
) {
    let is_idea_told = attempt.hints.is_idea_told && attempt.victory.is_none();
    let lang = view.lang();
    ui.spacing_mut().item_spacing.y = 3.0;
    widgets::caption(ui, loaded.shelf.get(lang));
    widgets::strong(ui, loaded.name.get(lang), 28.0, TEXT);
    ui.set_max_width(WORDS_POINTS - 50.0);
    if let Some(goal) = loaded.goal {
        let sentence = match goal {
            Rule::Claiming => lang.puzzle_rule(),
            Rule::Holes => lang.holes_goal(),
            Rule::Crumbling => lang.crumble_goal(),
            Rule::Swinging => lang.swing_goal(),
            Rule::Steering => lang.steer_rule(),
        };
        ui.label(egui::RichText::new(sentence).size(14.0));
    }
    if let Some(tip) = &loaded.tip {
        ui.add_space(4.0);
        widgets::note(ui, tip.get(lang));
    }
    if let Some(idea) = loaded.hint.as_ref().filter(|_| is_idea_told) {
        ui.add_space(4.0);
        ui.label(egui::RichText::new(idea.get(lang)).size(14.0).color(GOOD));
    }
    // Without par there is no move to offer.
    if is_idea_told && search.why_no_par(lang).is_none() {
        ui.add_space(2.0);
        let note = match loaded.hint {
            _ if attempt.attempts.current().was_hinted => lang.hint_has_cost_a_star().to_owned(),
            Some(_) => lang.first_hint_is_free().to_owned(),
            None => lang.hint_costs_a_star(&view.key(AskHint)),
        };
        widgets::strong(ui, note, 13.0, TEXT);
    }
    if let Some(reason) = search.why_no_par(lang) {
        ui.label(egui::RichText::new(reason).size(13.5).color(BAD));
    }
    if loaded.source.as_endless().is_some() {
        view.small_tab(ui, lang.copy_puzzle_code(), true, Share::Copy);
    }
}

/// Writes how many gems have been taken, ending at `right`. Returns where the gem icon is.
fn gem_count(view: &View, right: egui::Pos2, gems: &[Gem]) -> egui::Pos2 {
    let taken = gems.iter().filter(|gem| gem.is_taken).count();
    let painter = view.painter();
    let text = format!("{taken} / {}", gems.len());
    let written = painter.text(
        right,
        egui::Align2::RIGHT_CENTER,
        text,
        theme::bold(20.0),
        TEXT,
    );
    let at = written.left_center() - vec2(18.0, 0.0);
    paint::gem(&painter, at, 22.0, GEM);
    at
}

fn make_room(mut layout: ResMut<Layout>) {
    layout.take_top(INSET_POINTS.y);
    layout.free.min.x += INSET_POINTS.x;
    layout.free.max.x -= INSET_POINTS.x / 2.0;
}
