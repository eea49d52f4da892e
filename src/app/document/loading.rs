//! Bringing a board in from a file or the clipboard.

use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;

use super::dialog::{CLOSE, Dialog, Replace, SetDialog};
use super::{MAX_WINDOW_SIDE, fits_window};
use crate::app::action::Action;
use crate::app::desktop_requests::{DesktopRequest, Incoming, file_name};
use crate::app::frame::Frame;
use crate::app::jobs::{Job, Jobs};
use crate::app::key::Key;
use crate::app::keymap::{BindKeys, Binding, Layer, always};
use crate::app::mode::Mode;
use crate::app::notices::Notify;
use crate::app::opening::{ChosenRules, Opening};
use crate::input::{self, Case, ReadError, Reading};
use crate::lang::{Lang, Phrase};
use crate::solver::Heading;

#[derive(Event, Clone, Copy, PartialEq)]
pub enum Fetch {
    File,
    Clipboard,
}

/// Says why something could not be read.
#[derive(Event, Clone, PartialEq)]
pub struct ShowProblem(pub Phrase<String>);

/// A mode may claim what is pasted or dropped. What none claims is read as a board.
#[derive(Resource, Default)]
pub struct DropHandlers(pub Vec<fn(&Incoming, Mode) -> Option<Action>>);

/// The cases of the last file or paste, kept so that another of them can be chosen.
#[derive(Resource, Default)]
pub struct Loaded {
    name: Option<Phrase<String>>,
    pub cases: Vec<Case>,
}

#[derive(Event, Clone, Copy, PartialEq)]
pub enum PickCase {
    Move(Heading),
    AtCursor,
    Number(usize),
}

#[derive(Resource, Default)]
struct Loading(Job<Result<Named, Phrase<String>>>);

type Named = (Phrase<String>, Reading);

pub fn plugin(app: &mut App) {
    use KeyCode::*;
    let fetching = || {
        [
            Binding::new(Key::Command(KeyO), Fetch::File, Lang::open),
            Binding::new(Key::Command(KeyV), Fetch::Clipboard, Lang::paste),
        ]
    };
    let has_problem = |dialog: Res<Dialog>| matches!(*dialog, Dialog::Problem(_));
    let mut problem = vec![Binding::new(Escape, CLOSE, Lang::close).or(Enter)];
    problem.extend(fetching());
    let has_cases = |dialog: Res<Dialog>| matches!(*dialog, Dialog::Cases { .. });
    let cases = [
        Binding::arrows(PickCase::Move, Lang::choose_case).repeating(),
        Binding::new(Enter, PickCase::AtCursor, Lang::open_case),
        Binding::new(Escape, CLOSE, Lang::cancel),
    ];
    app.init_resource::<DropHandlers>()
        .init_resource::<Loaded>()
        .init_resource::<Loading>()
        .bind_keys(Lang::board_menu, Layer::Shared, always, fetching())
        .bind_keys(Lang::could_not_load, Layer::Dialog, has_problem, problem)
        .bind_keys(Lang::choose_case, Layer::Dialog, has_cases, cases)
        .add_observer(fetch)
        .add_observer(receive)
        .add_observer(pick_case)
        .add_observer(|problem: On<ShowProblem>, mut dialog: ResMut<Dialog>| {
            *dialog = Dialog::Problem(problem.0.clone());
        })
        .add_systems(PreStartup, open_first_file)
        .add_systems(Update, collect.in_set(Frame::Results));
}

/// The cases in a file. There is at least one, and each fits the window.
pub fn read_cases_of(path: &Path) -> Result<Reading, Phrase<String>> {
    fitting(&Phrase::of(|_| file_name(path)), input::read_path(path))
}

fn fitting(
    name: &Phrase<String>,
    read: Result<Reading, ReadError>,
) -> Result<Reading, Phrase<String>> {
    let reading = read.map_err(|error| Phrase::of(|lang| error.report(lang, name.get(lang))))?;
    let mut boards = reading.cases.iter().map(Case::board);
    match boards.find(|board| !fits_window(board)) {
        None => Ok(reading),
        Some(board) => Err(Phrase::of(|lang| {
            let cause = lang.too_large_for_window(board.rows(), board.cols(), MAX_WINDOW_SIDE);
            format!("{}: {cause}", name.get(lang))
        })),
    }
}

impl Loaded {
    fn new(name: Phrase<String>, cases: &[Case], rules: ChosenRules) -> Self {
        let ruled = |case: &Case| case.with_rules(rules.0.unwrap_or(case.rules()));
        Self {
            name: Some(name),
            cases: cases.iter().map(ruled).collect(),
        }
    }

    fn choice(&self, index: usize) -> Option<Replace> {
        let name = self.name.as_ref()?;
        let name = match self.cases.len() {
            1 => name.clone(),
            count => Phrase::of(|lang| format!("{} ({}/{count})", name.get(lang), index + 1)),
        };
        Some(Replace::With(self.cases.get(index)?.clone(), name))
    }
}

fn open_first_file(
    opening: Res<Opening>,
    rules: Res<ChosenRules>,
    mut loaded: ResMut<Loaded>,
    mut commands: Commands,
) {
    if let Opening::Board {
        file: Some((path, cases)),
        at,
    } = &*opening
    {
        *loaded = Loaded::new(Phrase::of(|_| file_name(path)), cases, *rules);
        commands.trigger(PickCase::Number(0));
        if cases.len() > 1 && at.is_none() {
            commands.trigger(SetDialog(Dialog::Cases { cursor: 0 }));
        }
    }
}

fn fetch(fetch: On<Fetch>, mut requests: MessageWriter<DesktopRequest>) {
    requests.write(match *fetch {
        Fetch::Clipboard => DesktopRequest::ReadClipboard,
        Fetch::File => DesktopRequest::ChooseFile {
            filter: None,
            then: Arc::new(|path| Incoming::File(path).into()),
        },
    });
}

fn receive(
    incoming: On<Incoming>,
    mode: Res<Mode>,
    claims: Res<DropHandlers>,
    mut loading: ResMut<Loading>,
    mut dialog: ResMut<Dialog>,
    mut commands: Commands,
) {
    if matches!(*dialog, Dialog::Problem(_)) {
        *dialog = Dialog::None;
    }
    if let Some(action) = claims.0.iter().find_map(|claim| claim(&incoming, *mode)) {
        return action.queue(&mut commands);
    }
    loading.0 = match incoming.clone() {
        Incoming::Text(text) => Job::spawn(move || {
            let name = Phrase::of(Lang::pasted_board);
            let reading = fitting(&name, input::read(text.as_bytes()))?;
            Ok((name, reading))
        }),
        Incoming::File(path) => Job::spawn(move || match read_cases_of(&path) {
            Ok(reading) => Ok((Phrase::of(|_| file_name(&path)), reading)),
            Err(problem) if crate::checker::is_source(&path) => Err(Phrase::of(|lang| {
                format!("{}\n\n{}", problem.get(lang), lang.drop_in_check_mode())
            })),
            Err(problem) => Err(problem),
        }),
    };
}

fn collect(
    rules: Res<ChosenRules>,
    mut loading: ResMut<Loading>,
    mut loaded: ResMut<Loaded>,
    mut jobs: Jobs,
    mut commands: Commands,
) {
    match jobs.collect(&mut loading.0) {
        Some(Ok((name, Reading { cases, skipped }))) => {
            if !skipped.is_empty() {
                commands.trigger(Notify::News(Phrase::of(|lang| {
                    lang.skipped_notes(&skipped).join("\n")
                })));
            }
            *loaded = Loaded::new(name, &cases, *rules);
            match cases.len() {
                1 => commands.trigger(PickCase::Number(0)),
                _ => commands.trigger(SetDialog(Dialog::Cases { cursor: 0 })),
            }
        }
        Some(Err(problem)) => commands.trigger(ShowProblem(problem)),
        None => {}
    }
}

fn pick_case(
    pick: On<PickCase>,
    loaded: Res<Loaded>,
    mut dialog: ResMut<Dialog>,
    mut commands: Commands,
) {
    let index = match (*pick, &mut *dialog) {
        (PickCase::Number(index), _) => index,
        (PickCase::AtCursor, Dialog::Cases { cursor }) => *cursor,
        (PickCase::Move(way), Dialog::Cases { cursor }) => {
            let (down, right) = way.offset();
            let last = loaded.cases.len().saturating_sub(1);
            *cursor = cursor.saturating_add_signed(down + right).min(last);
            return;
        }
        _ => return,
    };
    if let Some(choice) = loaded.choice(index) {
        commands.trigger(choice);
    }
}
