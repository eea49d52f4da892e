//! For a projector: the board, the score and the move in large type, stepped through like slides.

use bevy::prelude::*;
use bevy_egui::egui::Align2;

use super::lesson::{self, CodeTab, CurrentRoll};
use super::view_keys::is_explained;
use super::{Interface, Layout, Panels, Part, View, theme, widgets};
use crate::app::frame::Frame;
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::palette::{MUTED, TEXT};
use crate::app::playback::{Displayed, Narration, Timeline, Transport, has_transport};
use crate::lang::Lang;
use crate::solver::Phase;

/// The part of the window's width that the words take when they are alone.
const COLUMN_SHARE: f32 = 0.42;
/// The column is this many times as wide as its type is high.
const COLUMN_EMS: f32 = 23.0;
/// The buttons show while the pointer is this near the top.
const BUTTONS_POINTS: f32 = 70.0;

#[derive(Event, Clone, Copy, PartialEq)]
pub struct TogglePresentation;

/// What stands beside the board.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Beside {
    #[default]
    Lines,
    Die,
    Code,
}

#[derive(Event, Clone, Copy, PartialEq)]
enum ChooseBeside {
    Next,
    This(Beside),
}

impl Beside {
    const ALL: [Self; 3] = [Self::Lines, Self::Die, Self::Code];
}

pub fn plugin(app: &mut App) {
    use KeyCode::*;
    let is_on = || resource_equals(Interface::Presentation);
    let start = Binding::new(F5, TogglePresentation, Lang::presentation);
    let keys = [
        Binding::new(KeyL, ChooseBeside::Next, Lang::beside_the_board),
        Binding::new(Escape, TogglePresentation, Lang::end_presentation),
    ];
    let slides = [
        Binding::new(ArrowRight, Transport::Step, Lang::slide_on)
            .or(ArrowDown)
            .repeating(),
        Binding::new(ArrowLeft, Transport::Back, Lang::slide_back)
            .or(ArrowUp)
            .repeating(),
    ];
    app.init_resource::<Beside>()
        .bind_keys(Lang::explaining_title, Layer::Shared, is_explained, [start])
        .bind_keys(
            Lang::presentation,
            Layer::Tool,
            is_on().and_then(has_transport),
            slides,
        )
        .bind_keys(Lang::presentation, Layer::Tool, is_on(), keys)
        .add_observer(toggle)
        .add_observer(choose_beside)
        .add_systems(
            Update,
            end_where_nothing_is_explained.in_set(Frame::Present),
        )
        .add_systems(
            Panels,
            (draw, draw_buttons).run_if(is_on()).in_set(Part::Bottom),
        );
}

fn toggle(_: On<TogglePresentation>, mut interface: ResMut<Interface>) {
    *interface = match *interface {
        Interface::Full => Interface::Presentation,
        Interface::Presentation => Interface::Full,
        picture => picture,
    };
}

fn choose_beside(choice: On<ChooseBeside>, mut beside: ResMut<Beside>) {
    *beside = match *choice {
        ChooseBeside::Next => Beside::ALL[(*beside as usize + 1) % Beside::ALL.len()],
        ChooseBeside::This(chosen) => chosen,
    };
}

fn end_where_nothing_is_explained(timeline: Res<Timeline>, mut interface: ResMut<Interface>) {
    if *interface == Interface::Presentation && !timeline.abilities.explanation {
        *interface = Interface::Full;
    }
}

fn draw(
    view: View,
    narration: Narration,
    beside: Res<Beside>,
    roll: CurrentRoll,
    code: CodeTab,
    mut layout: ResMut<Layout>,
) {
    // The mode presents a panel of its own.
    if layout.has_side_panel {
        return;
    }
    let displayed = narration.now();
    if *beside == Beside::Lines {
        return large_lines(&view, &displayed, &mut layout);
    }
    let score_at = layout.side_panel(&view, lesson::PANEL_POINTS, |ui, height| {
        let top = ui.cursor().top();
        let moves = (
            view.lang().moves_made().to_owned(),
            displayed.moment.number.into(),
        );
        let score_at = lesson::score_row(ui, &view, &displayed, moves);
        if *beside == Beside::Die {
            lesson::lines(ui, &view, &displayed, &Phase::ALL, lesson::LINE_SIZE);
            roll.show(ui, &view);
        } else {
            code.show(ui, &view, height - (ui.cursor().top() - top));
        }
        score_at
    });
    layout.score_at = Some(score_at);
}

fn large_lines(view: &View, displayed: &Displayed, layout: &mut Layout) {
    let lang = view.lang();
    let width = layout.free.width() * COLUMN_SHARE;
    let size = (width / COLUMN_EMS).round().max(8.0);
    let column = layout
        .free
        .with_min_x(layout.free.right() - width + size)
        .with_min_y(layout.free.center().y - 10.0 * size);
    layout.free.max.x -= width;
    let mut ui = view.place("presentation", column);
    theme::floating().show(&mut ui, |ui| {
        widgets::strong(ui, lang.score(), size, MUTED);
        let score = displayed.score.to_string();
        let score_size = widgets::fitting_size(&score, 4.5 * size, ui.available_width());
        layout.score_at = Some(widgets::strong(ui, score, score_size, TEXT).rect.center());
        widgets::strong(ui, lang.move_title(displayed.moment.number), size, MUTED);
        lesson::lines(ui, view, displayed, &Phase::ALL, size);
    });
}

/// The buttons show only while the pointer is near the top of the window.
fn draw_buttons(view: View, beside: Res<Beside>, layout: Res<Layout>) {
    let lang = view.lang();
    if view
        .context()
        .pointer_hover_pos()
        .is_none_or(|at| at.y > BUTTONS_POINTS)
    {
        return;
    }
    view.float("views", Align2::LEFT_TOP, layout.inside(), |ui| {
        theme::backdrop().show(ui, |ui| {
            ui.horizontal(|ui| {
                let names = [lang.lines_only(), lang.die_tab(), lang.code_tab()];
                for (choice, name) in Beside::ALL.into_iter().zip(names) {
                    view.small_tab(ui, name, choice == *beside, ChooseBeside::This(choice));
                }
                view.small_tab(ui, lang.end_presentation(), false, TogglePresentation);
            });
        });
    });
}
