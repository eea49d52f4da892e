//! Chooses the stories of a failure: one for each wrong part, or else just one.

use std::sync::Arc;

use super::crash::Listing;
use super::follow::Following;
use super::program::Program;
use super::{
    CheckError, Crash, Ending, Failure, Finding, Monitor, Outcome, Part, PartState, Remark, Role,
    Slip, Story, Topic, TracedWalk, Verdict,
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
        stories.push(chooser.with_crash(chooser.on_walk(Topic::Outcome, walk)?));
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
        let (move_number, statement) = self.place(&topic, case, walk.map(Arc::as_ref));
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

    /// The move that a story opens on, and the statement that it marks.
    fn place(
        &self,
        topic: &Topic,
        case: &Case,
        walk: Option<&TracedWalk>,
    ) -> (Option<u64>, Option<usize>) {
        match (topic, walk) {
            (Topic::Part(it), Some(walk)) => {
                let has_test = it.part == Part::Edge && !self.is(it.part, PartState::Missing);
                let test = walk.edge_test(it).filter(|_| has_test);
                let writer = || walk.writer(it.move_number, it.role, &it.variable, &it.value);
                (Some(it.move_number), test.or_else(writer))
            }
            (Topic::Variable(it), Some(walk)) => {
                let writer = walk.writer(it.move_number, it.role, &it.variable, &it.value);
                (Some(it.move_number), writer)
            }
            (Topic::WriteNext(_) | Topic::Habit, _) => (None, None),
            (_, Some(walk)) if walk.ending != Ending::Finished => {
                let last = walk.moves.len() - 1;
                let rows = &walk.moves[last].statements;
                let endless = (walk.open_loop.as_ref()).filter(|_| walk.ending == Ending::Stopped);
                let head = endless.and_then(|open| rows.iter().position(|it| it.line == open.line));
                (Some(last as u64), head.or(rows.len().checked_sub(1)))
            }
            _ => ((!self.failure.is_always_zero).then(|| case.k()), None),
        }
    }

    fn on_case(&self, topic: Topic, case: &Case) -> Result<Story, CheckError> {
        let mut walks = (self.following.failing_walks.iter()).chain(&self.following.sample_walk);
        let walk = walks.find(|it| it.case == *case && topic != Topic::Habit);
        self.story(topic, case, walk)
    }

    fn of_parts(&self, state: PartState) -> Result<Vec<Story>, CheckError> {
        let mut stories = Vec::new();
        for (fault, walk) in (self.following.faults.iter()).filter(|it| self.is(it.0.part, state)) {
            let story = self.on_walk(Topic::Part(fault.clone()), walk)?;
            stories.push(match &fault.slip {
                Slip::Value(it) if it.remark == Some(Remark::AtCrash) => self.with_crash(story),
                _ => story,
            });
        }
        Ok(stories)
    }

    fn on_walk(&self, topic: Topic, walk: &Arc<TracedWalk>) -> Result<Story, CheckError> {
        self.story(topic, &walk.case, Some(walk))
    }

    fn is(&self, part: Part, state: PartState) -> bool {
        (self.following.parts.iter()).any(|it| it.state(part) == state)
    }

    fn of_variable(&self) -> Result<Option<Story>, CheckError> {
        (self.following.followed.as_ref())
            .filter(|(it, _)| !self.is(it.role.part(), PartState::Missing))
            .map(|(it, walk)| self.on_walk(Topic::Variable(it.clone()), walk))
            .transpose()
    }

    fn of_finding(&self) -> Result<Option<Story>, CheckError> {
        let story = |it: &Finding| self.on_case(Topic::Finding, &it.case);
        self.failure.finding.as_ref().map(story).transpose()
    }

    fn next_part(&self) -> Option<Part> {
        self.following.parts.as_ref()?.first(PartState::Missing)
    }

    fn without_wrong_part(&self) -> Result<Story, CheckError> {
        if let Some((part, walk)) = self.next_part().zip(self.following.sample_walk.as_ref()) {
            return self.on_walk(Topic::WriteNext(part), walk);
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

    fn with_crash(&self, mut story: Story) -> Story {
        story.crash = (story.outcome.as_ref()).and_then(|it| Crash::of(it, self.listing));
        // C and C++ name no line, but the trace shows how far the program got.
        if let (Some(crash), Some(walk)) = (&mut story.crash, &story.walk)
            && let Ending::Crashed(traced) = &walk.ending
        {
            crash.line = crash.line.take().or(traced.line.clone());
        }
        story
    }
}
