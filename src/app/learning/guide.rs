//! One quiet line along the bottom, which shows where the learner is and offers the next step.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Button, Response, RichText, Stroke, Ui, vec2};

use super::problem_page::{OpenProblem, Page};
use crate::app::dialogs::{Dialogs, is_on_top};
use crate::app::frame::Frame;
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::mode::{Mode, Switch, in_mode};
use crate::app::palette::*;
use crate::app::playback::{Landed, Timeline, Transport};
use crate::app::preferences::Toggle;
use crate::app::saved::Saved;
use crate::app::ui::{Interface, Layout, Panels, Part, View, paint, theme, widgets};
use crate::generate::presets::SHORT_SAMPLE_MOVES;
use crate::lang::Lang;
use crate::store::{Progress, Settings, Step};

/// The room taken from the layout. The line is taller, and reaches into the window's margin.
const TAKEN_POINTS: f32 = 22.0;
const LINE_POINTS: f32 = 26.0;

#[derive(Event, Clone, Copy, PartialEq)]
enum GoTo {
    NextStep,
    Step(Step),
}

#[derive(SystemParam)]
struct Guide<'w> {
    settings: Res<'w, Saved<Settings>>,
    progress: Res<'w, Saved<Progress>>,
    mode: Res<'w, Mode>,
    interface: Res<'w, Interface>,
}

impl Guide<'_> {
    fn is_shown(&self) -> bool {
        self.settings.guide
            && self.progress.next_step().is_some()
            && *self.mode != Mode::Puzzles
            && *self.interface == Interface::Full
    }

    /// The step that the G key leads to, which is never the step that the learner is in.
    fn offer(&self) -> Option<Step> {
        match (self.progress.next_step()?, *self.mode) {
            _ if !self.is_shown() => None,
            (Step::Predict, Mode::Predict) => Some(Step::Write),
            (Step::Write | Step::Accepted, Mode::Check) => None,
            (step, _) => Some(step),
        }
    }
}

pub fn plugin(app: &mut App) {
    let next = || {
        [Binding::new(
            KeyCode::KeyG,
            GoTo::NextStep,
            Lang::take_next_step,
        )]
    };
    let has_offer = |guide: Guide| guide.offer().is_some();
    let is_reading = is_on_top::<Page>.and_then(has_offer);
    let count_watched = count_watched.run_if(in_mode(Mode::Watch));
    let draw = draw.run_if(|guide: Guide| guide.is_shown());
    app.bind_keys(Lang::help_title, Layer::Shared, has_offer, next())
        .bind_keys(Lang::help_title, Layer::Dialog, is_reading, next())
        .add_observer(go_to)
        .add_systems(Update, count_watched.in_set(Frame::Present))
        .add_systems(Panels, draw.after(Part::Menus).before(Part::TopBar));
}

fn go_to(go_to: On<GoTo>, guide: Guide, mut dialogs: ResMut<Dialogs>, mut commands: Commands) {
    let step = match *go_to {
        GoTo::NextStep => guide.offer(),
        GoTo::Step(step) => Some(step),
    };
    dialogs.close::<Page>();
    match step {
        Some(Step::Read) => commands.trigger(OpenProblem),
        Some(Step::Watch) => {
            if !guide.settings.panel {
                commands.trigger(Toggle::Panel);
            }
            commands.trigger(Switch::To(Mode::Watch));
            commands.trigger(Transport::TO_START);
            commands.trigger(Transport::PlayUntil(SHORT_SAMPLE_MOVES));
        }
        Some(Step::Predict) => commands.trigger(Switch::To(Mode::Predict)),
        Some(Step::Write | Step::Accepted) => commands.trigger(Switch::To(Mode::Check)),
        None => {}
    }
}

/// The game opens playing, so moves count as watched only once the problem has been read,
/// and beside the panel that explains them.
fn count_watched(
    mut landings: MessageReader<Landed>,
    timeline: Res<Timeline>,
    settings: Res<Saved<Settings>>,
    mut progress: ResMut<Saved<Progress>>,
    mut watched: Local<u64>,
) {
    let count = landings.read().count() as u64;
    if count > 0 && settings.panel && progress.has_finished(Step::Read) {
        *watched += count;
        if *watched >= SHORT_SAMPLE_MOVES || timeline.is_at_end() {
            progress.finish_step(Step::Watch);
        }
    }
}

fn draw(view: View, guide: Guide, dialogs: Res<Dialogs>, mut layout: ResMut<Layout>) {
    let (lang, progress) = (view.lang(), &guide.progress);
    let next = progress.next_step();
    let strip = layout.take_bottom(TAKEN_POINTS).translate(vec2(0.0, 6.0));
    let mut ui = view.place("guide", strip.with_max_y(strip.top() + LINE_POINTS));
    theme::backdrop()
        .inner_margin(vec2(8.0, 2.0))
        .show(&mut ui, |ui| {
            ui.horizontal_centered(|ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                for step in Step::ALL {
                    let button = step_button(
                        ui,
                        lang.step_name(step),
                        progress.has_finished(step),
                        Some(step) == next,
                    );
                    view.on_click(button, GoTo::Step(step));
                }
                ui.add_space(8.0);
                // G does not reach the guide under any dialog but the Problem page.
                let has_key = dialogs.is_empty() || dialogs.get::<Page>().is_some();
                if let Some(step) = guide.offer().filter(|_| has_key) {
                    let offer =
                        format!("{}  ({})", lang.step_offer(step), view.key(GoTo::NextStep));
                    view.on_plain_click(&widgets::small_tab(ui, &offer, true), GoTo::NextStep);
                }
                view.on_click(
                    widgets::small_tab(ui, "×", false).on_hover_text(lang.hide_guide()),
                    Toggle::Guide,
                );
            });
        });
}

fn step_button(ui: &mut Ui, name: &str, is_finished: bool, is_next: bool) -> Response {
    let mark = widgets::space(ui, vec2(14.0, 14.0));
    let colour = if is_next { TEXT } else { MUTED };
    if is_finished {
        paint::verdict(ui.painter(), mark.center(), 13.0, true);
    } else {
        ui.painter()
            .circle_stroke(mark.center(), 5.0, Stroke::new(1.3, colour));
    }
    if is_next {
        ui.painter().circle_filled(mark.center(), 2.5, TEXT);
    }
    ui.spacing_mut().button_padding = vec2(4.0, 3.0);
    let button = ui
        .add(Button::new(RichText::new(name).size(12.5).color(colour)).frame_when_inactive(false));
    ui.add_space(6.0);
    button
}
