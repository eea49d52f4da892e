//! What the player asks for, by key or by click.
//!
//! Each feature declares an event for its own actions and observes it. [`Action`] holds any of them,
//! so that the keymap and the shared buttons can carry one without knowing whose it is.

use std::any::Any;
use std::sync::Arc;

use bevy::ecs::event::GlobalTrigger;
use bevy::prelude::*;

#[derive(Clone)]
pub struct Action(Arc<dyn AnyEvent>);

trait AnyEvent: Any + Send + Sync {
    fn trigger(&self, world: &mut World);
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<E> AnyEvent for E
where
    E: for<'a> Event<Trigger<'a> = GlobalTrigger> + Clone + PartialEq,
{
    fn trigger(&self, world: &mut World) {
        world.trigger(self.clone());
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl<E> From<E> for Action
where
    E: for<'a> Event<Trigger<'a> = GlobalTrigger> + Clone + PartialEq,
{
    fn from(event: E) -> Self {
        Self(Arc::new(event))
    }
}

impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(other.0.as_ref())
    }
}

impl Action {
    /// Runs the action and all that it sets off, so that the next action finds it done.
    pub fn run(&self, world: &mut World) {
        self.0.trigger(world);
        world.flush();
    }

    /// For a system that has to pass on an action that it was given.
    pub fn queue(self, commands: &mut Commands) {
        commands.queue(move |world: &mut World| self.run(world));
    }
}
