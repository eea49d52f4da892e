//! The level editor's picture and panel.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui, vec2};

use super::super::islands;
use super::super::state::{ParSearch, usual_sky};
use super::state::{Edit, Editor, Leave, is_editing};
use crate::app::brushes::{Brushes, Paint, history_buttons};
use crate::app::document::{Share, size_rows};
use crate::app::frame::Frame;
use crate::app::key::Key;
use crate::app::palette::*;
use crate::app::playback::{Board, Timeline};
use crate::app::scene::{Covered, GemCountAt, Path, SceneBuilder, SceneSpec, Shape};
use crate::app::ui::{Hovered, Layout, NumberField, Panels, Part, View, widgets};
use crate::puzzle::{Brush, Design, HIGHEST_FACE, Kind, PlayerMove, Puzzle, is_floor};

const PANEL_POINTS: f32 = 370.0;
const LONGEST_NAME: usize = 40;
/// The outline of a hole is small enough to leave the cursor clear.
const OUTLINE_CELLS: f32 = 0.74;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        describe_scene.run_if(is_editing).in_set(Frame::Describe),
    )
    .add_systems(Panels, draw.run_if(is_editing).in_set(Part::Mode));
}

fn describe_scene(
    scene: SceneBuilder,
    editor: Res<Editor>,
    brushes: Res<Brushes>,
    board: Res<Board>,
    timeline: Res<Timeline>,
    hovered: Res<Hovered>,
    mut spec: ResMut<SceneSpec>,
) {
    let puzzle = editor.design().puzzle();
    let number = scene.displayed().moment.number;
    *spec = scene.plain();
    spec.sky = Some(usual_sky(&puzzle));
    let start = [puzzle.attempt()];
    let route = editor.solution.as_deref().unwrap_or(&start);
    let last = route.len() - 1;
    let place = if puzzle.kind() == Kind::Steer {
        last
    } else {
        last.min(number as usize)
    };
    islands::dress(&mut spec, &route[place], &board, number);
    if let Puzzle::Steer(_) = puzzle {
        spec.path = Path {
            cells: timeline.path(number, timeline.last()),
            is_ahead: true,
        };
    }
    if editor.solution.is_some() {
        return;
    }
    islands::mark_holes(&mut spec, &board, Shape::Ring, OUTLINE_CELLS);
    let number = board.number(scene.displayed().cell);
    spec.covered = (!is_floor(number)).then_some(Covered {
        number,
        is_missed: false,
    });
    brushes.describe(&board, &hovered, &mut spec);
}

fn draw(
    view: View,
    editor: Res<Editor>,
    brushes: Res<Brushes>,
    mut gems_at: ResMut<GemCountAt>,
    mut layout: ResMut<Layout>,
) {
    let lang = view.lang();
    let design = editor.design();
    layout.side_panel(&view, PANEL_POINTS, |ui, _| {
        ui.horizontal(|ui| {
            ui.heading(lang.level_editor());
            widgets::at_right(ui, |ui| {
                let button = widgets::main_button(&view.label_and_key(Leave::ToPlay));
                view.on_plain_click(&widgets::control(ui, button), Leave::ToPlay);
            });
        });
        // The editor counts no gems, so those that a solution takes fly to its card.
        gems_at.0 = view.to_pixels(ui.cursor().min + vec2(0.0, 30.0));
        par(ui, &view, &editor);
        brushes.show(ui, &view, HIGHEST_FACE);
        other_brushes(ui, &view, design.kind(), brushes.brush);
        ui.separator();
        name(ui, &view, design);
        form(ui, &view, design);
        ui.separator();
        ui.horizontal_wrapped(|ui| {
            history_buttons(ui, &view, &editor.history);
            view.named_button(ui, lang.copy_level(), Share::Copy);
            view.button(ui, Leave::ToMap);
        });
        widgets::note(ui, lang.how_to_design());
    });
}

fn par(ui: &mut Ui, view: &View, editor: &Editor) {
    /// The card keeps its height, so that the brushes below it hold still.
    const HEIGHT_POINTS: f32 = 62.0;
    let lang = view.lang();
    let search = &editor.search;
    let problem = search.why_no_par(lang);
    widgets::card(ui, if problem.is_some() { BAD } else { GOOD }, |ui| {
        ui.set_min_height(HEIGHT_POINTS);
        let Some(par) = search.par() else {
            let text = problem.unwrap_or(lang.searching_for_par());
            ui.label(RichText::new(text).size(13.5));
            return;
        };
        ui.horizontal(|ui| {
            widgets::strong(ui, format!("{} {par}", lang.par()), 22.0, TEXT);
            widgets::at_right(ui, |ui| {
                let text = match editor.solution {
                    Some(_) => lang.back_to_editing(),
                    None => lang.show_solution(),
                };
                view.named_button(ui, text, Edit::ToggleSolution);
            });
        });
        let text = match (&editor.solution, editor.gives_puzzle_away()) {
            (None, true) => lang.solution_is_a_hint().to_owned(),
            (None, false) if par > 0 => return,
            _ => solution_text(view, search),
        };
        let text = RichText::new(text).size(13.5);
        ui.add(egui::Label::new(text.color(MUTED)).truncate());
    });
}

fn solution_text(view: &View, search: &ParSearch) -> String {
    let origin = view.settings().origin();
    let text = |made| match made {
        PlayerMove::Roll(way) => Key::arrow(way).to_string(),
        PlayerMove::Renumber(it) => format!("{} → {} ", it.cell.label(origin), it.number),
    };
    let moves = search
        .solved()
        .into_iter()
        .flat_map(|solved| solved.moves());
    let steps: Vec<_> = moves.map(text).collect();
    match steps.is_empty() {
        true => view.lang().wins_as_it_is().to_owned(),
        false => steps.join(" "),
    }
}

fn other_brushes(ui: &mut Ui, view: &View, kind: Kind, chosen: Brush) {
    let brushes: &[Brush] = match kind {
        Kind::Roll => &[Brush::Floor, Brush::Hole, Brush::Start],
        Kind::Swing => &[Brush::Floor, Brush::Hole, Brush::Start, Brush::Gem(true)],
        Kind::Steer => &[Brush::Gem(true), Brush::Loose(true)],
    };
    ui.horizontal_wrapped(|ui| {
        // Four fit in one row, so that choosing a kind does not move the form.
        ui.spacing_mut().button_padding.x = 7.0;
        for &brush in brushes {
            let text = view.label_and_key(Paint::With(brush));
            let button = match brush == chosen {
                true => widgets::main_button(&text),
                false => egui::Button::new(text),
            };
            view.on_click(widgets::control(ui, button), Paint::Choose(brush));
        }
    });
}

fn name(ui: &mut Ui, view: &View, design: &Design) {
    let label = view.lang().level_name();
    widgets::form_row(ui, label, |ui| {
        // An edit reaches the design a frame later, so the field keeps its own text meanwhile.
        let id = egui::Id::new("level name");
        let typed = ui.data_mut(|data| data.remove_temp(id));
        let mut text: String = typed.unwrap_or_else(|| design.name.clone());
        let field = egui::TextEdit::singleline(&mut text).id(id);
        let field = field.char_limit(LONGEST_NAME).margin(vec2(8.0, 7.0));
        let response = ui.add(field.desired_width(f32::INFINITY));
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::TextEdit, true, label));
        if response.changed() {
            view.send(Edit::Rename(text.clone()));
        }
        if response.has_focus() {
            ui.data_mut(|data| data.insert_temp(id, text));
        }
    });
}

fn form(ui: &mut Ui, view: &View, design: &Design) {
    let lang = view.lang();
    let puzzle = design.puzzle();
    widgets::form_row(ui, lang.level_kind(), |ui| {
        for (kind, name) in [
            (Kind::Roll, lang.rolling_kind()),
            (Kind::Swing, lang.swinging_kind()),
            (Kind::Steer, lang.steering_kind()),
        ] {
            view.tab(ui, name, kind == design.kind(), Edit::SetKind(kind));
        }
    });
    let size = puzzle.size();
    let longest = Design::MAX_SIDE.max(size.0).max(size.1);
    if let Some((rows, cols)) = size_rows(ui, view, size, Design::MIN_SIDE..=longest) {
        view.send(Edit::Resize(rows, cols));
    }
    match &puzzle {
        Puzzle::Roll(roll) => widgets::form_row(ui, "", |ui| {
            let checkbox = widgets::checkbox(ui, roll.crumbles(), lang.pieces_crumble());
            view.on_click(checkbox, Edit::ToggleCrumbling);
        }),
        Puzzle::Swing(_) => {}
        Puzzle::Steer(steer) => widgets::form_row(ui, lang.most_moves(), |ui| {
            let field = NumberField {
                name: "moves",
                value: steer.moves() as u64,
                range: Design::MIN_MOVES as u64..=Design::MAX_MOVES as u64,
            };
            if let Some(moves) = field.stepper(ui, view) {
                view.send(Edit::SetMoves(moves as usize));
            }
        }),
    }
}
