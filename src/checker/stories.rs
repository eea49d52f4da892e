//! Chooses the stories of a failure: one for each wrong part, or else just one.

use std::sync::Arc;

use super::crash::Listing;
use super::follow::Following;
use super::program::Program;
use super::{
    CheckError, Crash, Ending, Failure, Monitor, Outcome, Part, PartState, Remark, Role, Slip,
    Story, Topic, TracedWalk, Verdict,
};
use crate::input::Case;

struct Chooser<'a> {
    failure: &'a Failure,
    following: &'a Following,
    program: &'a dyn Program,
    listing: Option<&'a Listing>,
    monitor: &'a Monitor,
}

/// The story to lead with comes first.
pub fn choose(
    failure: &Failure,
    following: &Following,
    program: &dyn Program,
    listing: Option<&Listing>,
    monitor: &Monitor,
) -> Result<Vec<Story>, CheckError> {
    let chooser = Chooser {
        failure,
        following,
        program,
        listing,
        monitor,
    };
    if failure.advice.is_some() {
        return Ok(vec![chooser.on_case(Topic::Habit, &failure.case)?]);
    }
    let mut stories = chooser.of_parts(PartState::Wrong)?;
    if let Some(walk) = &following.unfinished_fill {
        stories.retain(|it| it.part() != Some(Part::Score));
        stories.push(chooser.with_crash(chooser.story(Topic::Outcome, &walk.case, Some(walk))?));
    }
    // A half-written program gets the first samples wrong before it has moved far enough to crash.
    let crashing_sample = following.sample_walk.as_ref().filter(|walk| {
        matches!(walk.ending, Ending::Crashed(_))
            && stories.is_empty()
            && chooser.next_part().is_some()
    });
    let crashing_case = match failure.verdict() {
        Verdict::Crash => Some(&failure.case),
        _ => crashing_sample.map(|walk| &walk.case),
    };
    let lead = match crashing_case {
        Some(case) => chooser.of_crash(case, &stories)?,
        None if failure.outcome.was_stopped() => chooser.on_case(Topic::Outcome, &failure.case)?,
        None if stories.is_empty() => chooser.without_wrong_part()?,
        None => return Ok(stories),
    };
    stories.retain(|it| (&it.topic, it.part()) != (&lead.topic, lead.part()));
    stories.insert(0, lead);
    Ok(stories)
}

impl Chooser<'_> {
    fn story(
        &self,
        topic: Topic,
        case: &Case,
        walk: Option<&Arc<TracedWalk>>,
    ) -> Result<Story, CheckError> {
        let outcome = match walk {
            _ if *case == self.failure.case => Some(self.failure.outcome.clone()),
            Some(walk) if walk.ending == Ending::Stopped => None,
            _ => Some(self.program.run(case, self.monitor)?),
        };
        let wrong = match &topic {
            Topic::Part(it) => Some((it.move_number, it.role, &it.variable, &it.value)),
            Topic::Variable(it) => Some((it.move_number, it.role, &it.variable, &it.value)),
            _ => None,
        };
        let unfinished = walk
            .filter(|it| it.ending != Ending::Finished)
            .map(|it| it.moves.len() - 1);
        let (move_number, statement) = match (wrong, walk.zip(unfinished), &topic) {
            (Some((number, role, name, value)), ..) => (
                Some(number),
                walk.and_then(|walk| {
                    match &topic {
                        Topic::Part(it) if it.part == Part::Edge && !self.is_missing(it.part) => {
                            walk.edge_test(it)
                        }
                        _ => None,
                    }
                    .or_else(|| walk.writer(number, role, name, value))
                }),
            ),
            (.., Topic::WriteNext(_) | Topic::Habit) => (None, None),
            (_, Some((walk, last)), _) => {
                let rows = &walk.moves[last].statements;
                let endless = (walk.open_loop.as_ref()).filter(|_| walk.ending == Ending::Stopped);
                let head =
                    endless.and_then(|endless| rows.iter().position(|it| it.line == endless.line));
                (Some(last as u64), head.or(rows.len().checked_sub(1)))
            }
            _ => ((!self.failure.is_always_zero).then(|| case.k()), None),
        };
        Ok(Story {
            topic,
            crash: None,
            case: case.clone(),
            outcome,
            walk: walk.cloned(),
            move_number,
            statement,
        })
    }

    fn on_case(&self, topic: Topic, case: &Case) -> Result<Story, CheckError> {
        let mut walks = (self.following.failing_walks.iter()).chain(&self.following.sample_walk);
        let walk = walks.find(|it| it.case == *case && topic != Topic::Habit);
        self.story(topic, case, walk)
    }

    fn of_parts(&self, state: PartState) -> Result<Vec<Story>, CheckError> {
        let is_so = |part| {
            self.following
                .parts
                .iter()
                .any(|it| it.state(part) == state)
        };
        let faults = self
            .following
            .faults
            .iter()
            .filter(|(fault, _)| is_so(fault.part));
        faults
            .map(|(fault, walk)| {
                let story = self.story(Topic::Part(fault.clone()), &walk.case, Some(walk))?;
                Ok(match &fault.slip {
                    Slip::Value(it) if it.remark == Some(Remark::AtCrash) => self.with_crash(story),
                    _ => story,
                })
            })
            .collect()
    }

    fn is_missing(&self, part: Part) -> bool {
        (self.following.parts.iter()).any(|it| it.state(part) == PartState::Missing)
    }

    fn of_variable(&self) -> Result<Option<Story>, CheckError> {
        let followed = self.following.followed.as_ref();
        followed
            .filter(|(it, _)| !self.is_missing(it.role.part()))
            .map(|(it, walk)| self.story(Topic::Variable(it.clone()), &walk.case, Some(walk)))
            .transpose()
    }

    fn of_finding(&self) -> Result<Option<Story>, CheckError> {
        let finding = self.failure.finding.as_ref();
        finding
            .map(|it| self.on_case(Topic::Finding, &it.case))
            .transpose()
    }

    fn next_part(&self) -> Option<Part> {
        self.following.parts.as_ref()?.first(PartState::Missing)
    }

    fn without_wrong_part(&self) -> Result<Story, CheckError> {
        if let Some((part, walk)) = self.next_part().zip(self.following.sample_walk.as_ref()) {
            return self.story(Topic::WriteNext(part), &walk.case, Some(walk));
        }
        if let Some(story) = self.of_variable()? {
            return Ok(story);
        }
        self.of_finding()?
            .map_or_else(|| self.on_case(Topic::Outcome, &self.failure.case), Ok)
    }

    /// The crash on `case`, or one like it on a case that also shows its cause.
    fn of_crash(&self, case: &Case, wrong_parts: &[Story]) -> Result<Story, CheckError> {
        let plain = self.with_crash(self.on_case(Topic::Outcome, case)?);
        if plain.part().is_some() || !plain.crash.as_ref().is_some_and(Crash::may_be_bad_index) {
            return Ok(plain);
        }
        let mut causes = [wrong_parts, &self.of_parts(PartState::Missing)?].concat();
        causes.extend(self.of_variable()?);
        if self.following.parts.is_none() {
            causes.extend(self.of_finding()?);
        }
        let is_an_index = |role| matches!(role, Role::Row | Role::Column | Role::Heading);
        let explained = causes.into_iter().find(|story| {
            matches!(story.outcome, Some(Outcome::Crash { .. }))
                && match &story.topic {
                    Topic::Part(fault) => is_an_index(fault.role),
                    Topic::Variable(followed) => is_an_index(followed.role),
                    Topic::Outcome => false,
                    _ => true,
                }
        });
        Ok(explained.map_or(plain, |it| self.with_crash(it)))
    }

    fn with_crash(&self, story: Story) -> Story {
        let mut crash = story
            .outcome
            .as_ref()
            .and_then(|it| Crash::of(it, self.listing));
        // C and C++ name no line, but the trace shows how far the program got.
        if let (Some(crash), Some(Ending::Crashed(traced))) =
            (&mut crash, story.walk.as_ref().map(|it| &it.ending))
        {
            crash.line = crash.line.take().or(traced.line.clone());
        }
        Story { crash, ..story }
    }
}
