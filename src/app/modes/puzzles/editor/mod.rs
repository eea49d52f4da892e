//! The level editor. Leaving it keeps what was changed in My levels.

mod panel;
mod solution;
#[cfg(test)]
mod tests;
mod words;

use bevy::prelude::*;
use solution::Solution;

use super::state::{
    Attempts, LoadedPuzzle, ParSearch, Play, Screen, Shelf, ShowScreen, Source, is_playing,
    steer_case,
};
use crate::app::brushes::{Brushes, Paint, Stroke};
use crate::app::desktop_requests::Quit;
use crate::app::document::{LevelDraft, OwnText, RestoreLevel, Shared, USUAL_MOVES};
use crate::app::frame::Frame;
use crate::app::history::{History, HistoryAction};
use crate::app::jobs::Jobs;
use crate::app::key::Key;
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::mode::{Entered, Mode, Switch};
use crate::app::notices::Notify;
use crate::app::playback::{Abilities, Arrived, Playback, Timeline, Transport};
use crate::app::preferences::Language;
use crate::app::saved::Saved;
use crate::lang::{Lang, Phrase};
use crate::puzzle::{Brush, Design, Kind, Level, Puzzle, Refused};

/// It stays when the editor is closed, so that editing the same level again can still undo.
#[derive(Resource)]
pub struct Editor {
    history: History<Design>,
    /// The level that it was opened on, or last kept as.
    original: Level,
    /// Whether that is the user's own, and so is replaced in My levels.
    is_own: bool,
    /// The design as it was then. `None` for one that was brought back after a crash.
    unchanged: Option<Design>,
    /// What closing the editor plays.
    source: Source,
    search: ParSearch,
    /// While it is on show in place of the design.
    solution: Option<Solution>,
    /// Whether the drag that is under way puts gems or loose tiles down, or takes them away.
    is_placing: bool,
}

#[derive(Event, Clone, Copy, PartialEq)]
pub enum OpenEditor {
    OnThisLevel,
    OnNewLevel,
}

#[derive(Event, Clone, Debug, PartialEq)]
enum Edit {
    Rename(String),
    Resize(usize, usize),
    SetKind(Kind),
    SetMoves(usize),
    ToggleCrumbling,
    ToggleSolution,
    Keep,
    Play,
    ToMap,
}

impl Editor {
    fn new(design: Design, original: Level, source: Source) -> Self {
        let mut search = ParSearch::default();
        search.start(design.puzzle(), None);
        Self {
            history: History::new(design.clone()),
            unchanged: Some(design),
            original,
            is_own: false,
            source,
            search,
            solution: None,
            is_placing: true,
        }
    }

    fn of_new(design: Design) -> Self {
        let level = Level::new(&design.name, design.puzzle());
        Self::new(design, level.clone(), Source::of_level(&level))
    }

    fn design(&self) -> &Design {
        self.history.current()
    }

    fn has_edits(&self) -> bool {
        self.unchanged.as_ref() != Some(self.design())
    }

    /// Whether its solution is that of a built-in or endless puzzle, and so is a hint.
    fn gives_puzzle_away(&self) -> bool {
        self.source.id().is_some() && self.design().puzzle() == self.original.puzzle
    }

    /// The design, with whatever words the original had that the editor does not show.
    fn level(&self, lang: Lang) -> Level {
        let design = self.design();
        let name = Some(design.name.trim()).filter(|name| !name.is_empty());
        let mut level = Level::new(name.unwrap_or(lang.untitled_level()), design.puzzle());
        if self
            .unchanged
            .as_ref()
            .is_some_and(|old| old.name == design.name)
        {
            level.name = self.original.name.clone();
        }
        (level.tip, level.hint) = (self.original.tip.clone(), self.original.hint.clone());
        level
    }

    fn timeline(&self) -> Timeline {
        match (&self.solution, self.design().puzzle()) {
            (Some(solution), _) => solution.timeline().with(Abilities {
                transport: true,
                ..default()
            }),
            (None, Puzzle::Roll(puzzle)) => Timeline::by_hand(puzzle.board(), puzzle.start()),
            (None, Puzzle::Steer(puzzle)) => {
                let moves = puzzle.attempt().run().moves.len();
                Timeline::of_case(&steer_case(puzzle.board(), moves))
            }
        }
    }
}

fn is_editing(mode: Res<Mode>, screen: Res<Screen>) -> bool {
    *mode == Mode::Puzzles && *screen == Screen::Editor
}

pub fn plugin(app: &mut App) {
    use KeyCode::*;
    let open_key = Binding::new(KeyE, OpenEditor::OnThisLevel, Lang::edit_level);
    let keys = [
        Binding::new(Digit0, Paint::With(Brush::Floor), Lang::floor_brush),
        Binding::new(KeyH, Paint::With(Brush::Hole), Lang::hole_brush),
        Binding::new(KeyS, Paint::With(Brush::Start), Lang::start_brush),
        Binding::new(KeyG, Paint::With(Brush::Gem(true)), Lang::gem_brush),
        Binding::new(KeyL, Paint::With(Brush::Loose(true)), Lang::loose_brush),
        Binding::new(KeyB, Edit::ToggleCrumbling, Lang::pieces_crumble),
        Binding::new(Space, Edit::ToggleSolution, Lang::show_solution),
        Binding::new(Key::Command(KeyS), Edit::Keep, Lang::keep_level),
        Binding::new(KeyE, Edit::Play, Lang::play_design).or(Escape),
        Binding::new(KeyM, Edit::ToMap, Lang::levels),
    ];
    let collect = |mut editor: ResMut<Editor>, mut jobs: Jobs| editor.search.collect(&mut jobs);
    let keep_on_quit = |_: On<Quit>, mut commands: Commands| commands.run_system_cached(keep);
    app.bind_keys(Lang::puzzles, Layer::Mode, is_playing, [open_key])
        .bind_keys(Lang::level_editor, Layer::Tool, is_editing, keys)
        .add_plugins(panel::plugin)
        .add_observer(open)
        .add_observer(restore)
        .add_observer(follow_screen)
        .add_observer(come_back)
        .add_observer(keep_on_quit)
        .add_observer(edit.run_if(is_editing))
        .add_observer(paint.run_if(is_editing))
        .add_observer(undo_or_redo.run_if(is_editing))
        .add_systems(
            Update,
            collect
                .run_if(is_editing)
                .after(Frame::Input)
                .before(Frame::Describe),
        );
}

fn open(
    action: On<OpenEditor>,
    language: Res<Language>,
    loaded: Option<Res<LoadedPuzzle>>,
    last: Option<Res<Editor>>,
    shelf: Res<Shelf>,
    mut commands: Commands,
) {
    let lang = language.0;
    match loaded.filter(|_| *action == OpenEditor::OnThisLevel) {
        None => commands.insert_resource(Editor::of_new(Design::blank().named(format!(
            "{} {}",
            lang.untitled_level(),
            shelf.levels.len() + 1
        )))),
        Some(loaded) if last.is_some_and(|last| last.source == loaded.source) => {}
        Some(loaded) => {
            // A built-in level's words would not fit what its copy becomes.
            let original = match loaded.source {
                Source::File { .. } => loaded.level.clone(),
                _ => Level::new(&lang.copy_of(loaded.name.get(lang)), loaded.puzzle.clone()),
            };
            let design = Design::of(&loaded.puzzle, original.name.get(lang));
            commands.insert_resource(Editor {
                is_own: matches!(loaded.source, Source::File { .. }),
                ..Editor::new(design, original, loaded.source.clone())
            });
        }
    }
    commands.trigger(ShowScreen(Screen::Editor));
}

/// It comes back as a new level, since the one that it was made from may have changed since.
fn restore(draft: On<RestoreLevel>, language: Res<Language>, mut commands: Commands) {
    let level = &draft.0;
    let design = Design::of(&level.puzzle, level.name.get(language.0));
    commands.trigger(Switch::To(Mode::Puzzles));
    commands.trigger(ShowScreen(Screen::Play));
    commands.insert_resource(Editor {
        unchanged: None,
        original: level.clone(),
        ..Editor::of_new(design)
    });
    commands.trigger(ShowScreen(Screen::Editor));
}

fn follow_screen(shown: On<ShowScreen>, mode: Res<Mode>, mut commands: Commands) {
    if shown.0 == Screen::Editor {
        return commands.run_system_cached(take_the_stage);
    }
    commands.run_system_cached(keep);
    if *mode == Mode::Puzzles {
        commands.remove_resource::<Brushes>();
    }
}

fn come_back(entered: On<Entered>, screen: Res<Screen>, mut commands: Commands) {
    if entered.0 == Mode::Puzzles && *screen == Screen::Editor {
        commands.run_system_cached(take_the_stage);
    }
}

fn take_the_stage(mut editor: ResMut<Editor>, mut commands: Commands) {
    editor.solution = None;
    commands.init_resource::<Brushes>();
    commands.write_message(Arrived);
    commands.run_system_cached(follow_design);
}

/// The board, the draft and what is copied all follow from the design.
fn follow_design(
    editor: Res<Editor>,
    language: Res<Language>,
    mut draft: ResMut<LevelDraft>,
    mut own: ResMut<OwnText>,
    mut playback: Playback,
) {
    let text = editor.level(language.0).to_toml();
    draft.0 = editor.has_edits().then(|| text.clone());
    own.to_copy = Some(Shared::Text(text, "level.toml"));
    own.to_save = own.to_copy.clone();
    let mut timeline = editor.timeline();
    // Copying and saving are offered only where there is a case.
    timeline.case_moves = Some(USUAL_MOVES);
    playback.replace(timeline);
}

/// Puts the design in My levels, if it has been changed.
fn keep(
    editor: Option<ResMut<Editor>>,
    language: Res<Language>,
    mut shelf: ResMut<Shelf>,
    mut draft: ResMut<LevelDraft>,
    mut commands: Commands,
) {
    let Some(mut editor) = editor.filter(|editor| editor.has_edits()) else {
        return;
    };
    let level = editor.level(language.0);
    editor.source = Source::of_level(&level);
    let replaced = editor.is_own.then_some(&editor.original);
    let kept = shelf.keep(&level, replaced);
    commands.trigger(super::sharing::news_of_keeping(&level, &kept));
    if kept.is_ok() {
        editor.unchanged = Some(editor.design().clone());
        (editor.original, editor.is_own) = (level, true);
        draft.0 = None;
    }
}

fn refuse(refused: Refused, commands: &mut Commands) {
    commands.trigger(Notify::News(Phrase::of(|lang| refused.message(lang))));
}

/// After any change to the history, which had `before` as its puzzle.
fn changed(editor: &mut Editor, before: &Puzzle, commands: &mut Commands) {
    let puzzle = editor.design().puzzle();
    if puzzle != *before {
        editor.search.start(puzzle, None);
    }
    editor.solution = None;
    commands.run_system_cached(follow_design);
}

fn edit(
    action: On<Edit>,
    mut editor: ResMut<Editor>,
    mut brushes: ResMut<Brushes>,
    mut attempts: ResMut<Saved<Attempts>>,
    mut commands: Commands,
) {
    let design = editor.design().clone();
    let puzzle = design.puzzle();
    let edited = match action.event() {
        Edit::Rename(name) => Ok(design.named(name)),
        &Edit::Resize(rows, cols) => design.resized(rows, cols),
        &Edit::SetMoves(moves) => design.with_moves(moves),
        &Edit::SetKind(kind) => {
            brushes.brush = Brush::Number(1);
            let earlier = editor.history.previous();
            match earlier {
                _ if kind == design.kind() => return,
                // Switching straight back loses nothing.
                Some(earlier) if earlier.kind() == kind => Ok(earlier.clone()),
                _ if puzzle == Design::blank().puzzle() => {
                    Ok(Design::blank_steer().named(&design.name))
                }
                _ => design.with_kind(kind),
            }
        }
        Edit::ToggleCrumbling => {
            design.with_crumbling(!matches!(&puzzle, Puzzle::Roll(roll) if roll.crumbles()))
        }
        Edit::ToggleSolution => {
            let was_on_show = editor.solution.is_some();
            editor.solution = Solution::of(&puzzle, &editor.search).filter(|_| !was_on_show);
            if editor.solution.is_some() && editor.gives_puzzle_away() {
                attempts.change_current(|attempt| attempt.was_hinted = true);
            }
            commands.run_system_cached(follow_design);
            return commands.trigger(Transport::PlayPause);
        }
        Edit::Keep => return commands.run_system_cached(keep),
        Edit::ToMap => {
            commands.trigger(Edit::Play);
            return commands.trigger(ShowScreen(Screen::Map));
        }
        Edit::Play => {
            commands.run_system_cached(keep);
            return commands.run_system_cached(|editor: Res<Editor>, mut commands: Commands| {
                commands.trigger(Play::Puzzle(editor.source.clone()))
            });
        }
    };
    // The letters of a name are undone together.
    let is_renaming = matches!(action.event(), Edit::Rename(_));
    let earlier = editor.history.previous();
    let joins = is_renaming && earlier.is_some_and(|earlier| earlier.puzzle() == puzzle);
    match edited {
        Ok(edited) => {
            editor.history.edit(edited, joins);
            changed(&mut editor, &puzzle, &mut commands);
        }
        Err(refused) => refuse(refused, &mut commands),
    }
}

fn paint(
    stroke: On<Stroke>,
    editor: ResMut<Editor>,
    mut brushes: ResMut<Brushes>,
    mut commands: Commands,
) {
    let editor = editor.into_inner();
    let puzzle = editor.design().puzzle();
    if let (Puzzle::Steer(steer), false) = (&puzzle, stroke.continues) {
        editor.is_placing = match stroke.brush {
            Brush::Gem(_) => !steer.gems().contains(&stroke.cell),
            _ => !steer.loose().contains(&stroke.cell),
        };
    }
    let brush = match stroke.brush {
        Brush::Gem(_) => Brush::Gem(editor.is_placing),
        Brush::Loose(_) => Brush::Loose(editor.is_placing),
        other => other,
    };
    let region = stroke.fills.then(|| editor.design().region(stroke.cell));
    let design = match editor
        .design()
        .painted(&region.unwrap_or(vec![stroke.cell]), brush)
    {
        Ok(painted) => painted,
        Err(refused) => return refuse(refused, &mut commands),
    };
    if brushes.record(&mut editor.history, design, &stroke) || editor.solution.is_some() {
        changed(editor, &puzzle, &mut commands);
    }
}

fn undo_or_redo(action: On<HistoryAction>, mut editor: ResMut<Editor>, mut commands: Commands) {
    let before = editor.design().puzzle();
    editor.history.apply(*action);
    changed(&mut editor, &before, &mut commands);
}
