//! Watch's panel, with the score, the move's four lines and three tabs, and its summary.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, RichText, Ui};

use super::is_watching;
use super::moves_tab::moves_tab;

use crate::app::document::Document;
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::palette::*;
use crate::app::playback::{Board, Displayed, Narration, Timeline, Transport};
use crate::app::saved::Saved;
use crate::app::ui::lesson::{self, CodeTab, CurrentRoll, search_card};
use crate::app::ui::{Interface, Layout, Panels, Part, View, theme, widgets};
use crate::lang::{Lang, Phrase};
use crate::solver::Phase;
use crate::solver::Rules;
use crate::store::Settings;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Die,
    Code,
    Moves,
}

impl Tab {
    const ALL: [Self; 3] = [Self::Die, Self::Code, Self::Moves];

    fn of(settings: &Settings) -> Self {
        match (settings.moves_tab, settings.code) {
            (true, _) => Self::Moves,
            (_, true) => Self::Code,
            _ => Self::Die,
        }
    }

    fn name(self, lang: Lang) -> &'static str {
        [lang.die_tab(), lang.code_tab(), lang.moves_tab()][self as usize]
    }
}

#[derive(Event, Clone, Copy, PartialEq)]
pub enum PanelAction {
    NextTab,
    Tab(Tab),
}

pub fn plugin(app: &mut App) {
    let next_tab = Binding::new(KeyCode::KeyL, PanelAction::NextTab, Lang::next_tab);
    app.bind_keys(Lang::watch, Layer::Mode, is_watching, [next_tab])
        .add_observer(operate)
        .add_systems(
            Panels,
            (
                draw.run_if(lesson::is_panel_open).in_set(Part::Mode),
                draw_summary.in_set(Part::Stage),
            )
                .run_if(is_watching),
        );
}

fn operate(action: On<PanelAction>, mut settings: ResMut<Saved<Settings>>) {
    let tab = match *action {
        PanelAction::NextTab if !settings.panel => Tab::of(&settings),
        PanelAction::NextTab => Tab::ALL[(Tab::of(&settings) as usize + 1) % Tab::ALL.len()],
        PanelAction::Tab(tab) => tab,
    };
    settings.panel = true;
    settings.moves_tab = tab == Tab::Moves;
    settings.code = tab == Tab::Code;
}

#[derive(SystemParam)]
struct Walk<'w> {
    board: Res<'w, Board>,
    timeline: Res<'w, Timeline>,
    narration: Narration<'w>,
}

fn draw(view: View, walk: Walk, roll: CurrentRoll, code: CodeTab, mut layout: ResMut<Layout>) {
    let Walk {
        board,
        timeline,
        narration,
    } = walk;
    let displayed = narration.now();
    let lang = view.lang();
    let tab = Tab::of(view.settings());
    let score_at = layout.side_panel(&view, lesson::PANEL_POINTS, |ui, height| {
        let top = ui.cursor().top();
        let last = timeline.last();
        let answer = (lang.answer_for(&widgets::short(last)), timeline.total(last));
        let score_at = lesson::score_row(ui, &view, &displayed, answer);
        let loop_line = timeline
            .notable_cycle(view.settings())
            .map(|cycle| lang.loop_line(cycle));
        let (above_tabs, in_moves) = match timeline.is_past_the_problems_limit() {
            true => (loop_line, None),
            false => (None, loop_line),
        };
        if let Some(line) = above_tabs {
            widgets::note(ui, line);
        }
        move_heading(ui, &view, &displayed);
        lesson::lines(ui, &view, &displayed, &Phase::ALL, lesson::LINE_SIZE);
        ui.add_space(4.0);
        tab_row(ui, &view, tab);
        if let Some(line) = in_moves {
            widgets::note(ui, line);
        }
        let room = height - (ui.cursor().top() - top);
        match tab {
            Tab::Die if displayed.moment.phase == Phase::Score => {
                search_card(ui, &view, &board, &displayed)
            }
            Tab::Die => lesson::die_tab(ui, &view, &roll),
            Tab::Code => code.show(ui, &view, room),
            Tab::Moves => moves_tab(ui, &view, &timeline, displayed.moment.number, room),
        }
        score_at
    });
    layout.score_at = Some(score_at);
}

fn tab_row(ui: &mut Ui, view: &View, current: Tab) {
    let hint = view.label_and_key(PanelAction::NextTab);
    let gaps = 2.0 * ui.spacing().item_spacing.x;
    let size = egui::vec2((ui.available_width() - gaps) / 3.0, 31.0);
    ui.horizontal(|ui| {
        for tab in Tab::ALL {
            let button = widgets::tab_button(tab.name(view.lang()), tab == current);
            let button = widgets::control(ui, |ui: &mut Ui| ui.add_sized(size, button));
            view.on_click(button.on_hover_text(&hint), PanelAction::Tab(tab));
        }
    });
}

fn move_heading(ui: &mut Ui, view: &View, displayed: &Displayed) {
    ui.horizontal(|ui| {
        widgets::caption(ui, &view.lang().move_title(displayed.moment.number));
        widgets::at_right(ui, |ui| {
            let text = RichText::new(view.lang().phase_by_phase())
                .size(12.5)
                .color(MUTED);
            view.checkbox(ui, view.settings().phases, text, Transport::TogglePhases);
        });
    });
}

fn draw_summary(
    view: View,
    narration: Narration,
    document: Res<Document>,
    interface: Res<Interface>,
    mut layout: ResMut<Layout>,
) {
    let opening = view.lang().start_sentence();
    let below = lesson::summary(&view, &mut layout, &narration.now(), opening);
    if *interface == Interface::Full {
        name_board(&view, &document, below);
    }
}

/// Says which board this is, unless it is the one that the game opens on.
fn name_board(view: &View, document: &Document, place: egui::Rect) {
    let lang = view.lang();
    let mut facts = Vec::new();
    if *document.name() != Phrase::of(Lang::the_sample) {
        facts.push(document.name().get(lang));
    }
    if document.case().rules() == Rules::Codetree {
        facts.push(lang.codetree_rules());
    }
    if document.has_unsaved_edits() {
        facts.push(lang.unsaved());
    }
    if !facts.is_empty() {
        view.float("board's name", Align2::LEFT_TOP, place, |ui| {
            theme::backdrop().show(ui, |ui| widgets::note(ui, facts.join("\n")));
        });
    }
}
