//! Watch's panel: the score, the move's four lines, and three tabs.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, RichText, Ui};

use super::code_tab::CodeTab;
use super::is_watching;
use super::moves_tab::moves_tab;
use super::search_card::search_card;
use crate::app::document::Document;
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::palette::*;
use crate::app::playback::{Board, Displayed, Timeline, Transport};
use crate::app::saved::Saved;
use crate::app::ui::lesson::{self, CurrentRoll};
use crate::app::ui::{Interface, Layout, Panels, Part, View, widgets};
use crate::lang::{Lang, Phrase};
use crate::solver::Rules;
use crate::store::Settings;
use crate::text::Phase;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Die,
    Code,
    Moves,
}

impl Tab {
    const ALL: [Self; 3] = [Self::Die, Self::Code, Self::Moves];

    fn of(settings: &Settings) -> Self {
        match (settings.table, settings.code) {
            (true, _) => Self::Moves,
            (_, true) => Self::Code,
            _ => Self::Die,
        }
    }

    fn name(self, lang: Lang) -> &'static str {
        [lang.die_tab(), lang.code_tab(), lang.moves_tab()][self as usize]
    }

    fn panel_points(self) -> f32 {
        match self {
            Self::Die => lesson::PANEL_POINTS,
            Self::Code => 456.0,
            Self::Moves => 410.0,
        }
    }
}

#[derive(Event, Clone, Copy, PartialEq)]
pub enum PanelAction {
    NextTab,
    Tab(Tab),
    /// By its file's extension.
    Listing(&'static str),
}

pub fn plugin(app: &mut App) {
    let next_tab = Binding::new(KeyCode::KeyL, PanelAction::NextTab, Lang::next_tab);
    let corner = draw_corner.run_if(resource_equals(Interface::Full));
    app.bind_keys(Lang::watch, Layer::Mode, is_watching, [next_tab])
        .add_observer(operate)
        .add_systems(
            Panels,
            (draw, corner).run_if(is_watching).in_set(Part::Mode),
        );
}

fn operate(action: On<PanelAction>, mut settings: ResMut<Saved<Settings>>) {
    let tab = match *action {
        PanelAction::NextTab => Tab::ALL[(Tab::of(&settings) as usize + 1) % Tab::ALL.len()],
        PanelAction::Tab(tab) => tab,
        PanelAction::Listing(extension) => {
            settings.listing = extension.to_owned();
            return;
        }
    };
    settings.table = tab == Tab::Moves;
    settings.code = tab == Tab::Code;
}

#[derive(SystemParam)]
struct Walk<'w> {
    board: Res<'w, Board>,
    timeline: Res<'w, Timeline>,
    displayed: Res<'w, Displayed>,
}

fn draw(view: View, walk: Walk, roll: CurrentRoll, mut code: CodeTab, mut layout: ResMut<Layout>) {
    let Walk {
        board,
        timeline,
        displayed,
    } = walk;
    let lang = view.lang();
    let tab = Tab::of(view.settings());
    let score_at = layout.side_panel(&view, tab.panel_points(), |ui, height| {
        let top = ui.cursor().top();
        let last = timeline.last();
        let answer = (lang.answer_for(&widgets::short(last)), timeline.total(last));
        let score_at = lesson::score_row(ui, &view, &displayed, answer);
        let loop_line = timeline
            .notable_cycle(view.settings())
            .map(|cycle| lang.loop_line(cycle));
        let (above_tabs, in_moves) = match timeline.is_past_judges_limit() {
            true => (loop_line, None),
            false => (None, loop_line),
        };
        if let Some(line) = above_tabs {
            widgets::note(ui, line);
        }
        move_heading(ui, &view, &displayed);
        lesson::four_lines(
            ui,
            &view,
            &displayed,
            lesson::current_phase(&view, &displayed),
            lesson::LINE_SIZE,
        );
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

/// The panel's left edge moves with the tab, so the tabs keep to its right and stay under the pointer.
fn tab_row(ui: &mut Ui, view: &View, current: Tab) {
    const TAB_POINTS: egui::Vec2 = egui::vec2(104.0, 31.0);
    let lang = view.lang();
    let hint = format!("{}  ({})", lang.next_tab(), view.key(PanelAction::NextTab));
    ui.horizontal(|ui| {
        widgets::at_right(ui, |ui| {
            for tab in Tab::ALL.into_iter().rev() {
                let button = ui.add_sized(
                    TAB_POINTS,
                    widgets::tab_button(tab.name(lang), tab == current),
                );
                view.on_click(button.on_hover_text(&hint), PanelAction::Tab(tab));
            }
        });
    });
}

fn move_heading(ui: &mut Ui, view: &View, displayed: &Displayed) {
    ui.horizontal(|ui| {
        widgets::caption(ui, &view.lang().move_title(displayed.moment.number));
        widgets::at_right(ui, |ui| {
            let text = RichText::new(view.lang().phase_by_phase())
                .size(12.5)
                .color(MUTED);
            view.on_click(
                widgets::checkbox(ui, view.settings().phases, text),
                Transport::TogglePhases,
            );
        });
    });
}

/// Which board this is, unless it is the one that the game opens on, and a first hint.
fn draw_corner(view: View, document: Res<Document>, layout: Res<Layout>) {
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
    let painter = view.context().layer_painter(egui::LayerId::background());
    let write = |at, anchor, text: String| {
        let galley = painter.layout(text, egui::FontId::proportional(13.5), MUTED, 300.0);
        let place = Align2::anchor_size(anchor, at, galley.size());
        painter.galley(place.min, galley, MUTED);
    };
    let corners = layout.stage.shrink(4.0);
    write(corners.left_top(), Align2::LEFT_TOP, facts.join("\n"));
    if !view.settings().has_rolled {
        write(
            corners.left_bottom(),
            Align2::LEFT_BOTTOM,
            lang.try_arrows().to_owned(),
        );
    }
}
