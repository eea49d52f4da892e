//! The one table of keys: each row has a key, its action, where it applies and its label.
//!
//! A feature adds its own rows with [`BindKeys::bind_keys`]. The help, the hints, the tooltips and
//! the manual's tables are all read from here.

use std::ops::RangeInclusive;

use bevy::ecs::system::BoxedSystem;
use bevy::prelude::*;

use super::action::Action;
use super::key::Key;
use crate::lang::Lang;
use crate::solver::Heading;

pub type Label = fn(Lang) -> &'static str;

/// Who is offered a key first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// Works whatever is open.
    Window,
    /// The dialog on top. The layers below it get no keys.
    Dialog,
    /// Something opened inside a mode, such as an editor.
    Tool,
    Mode,
    Shared,
}

/// One row of the table.
pub struct Binding {
    pub label: Label,
    keys: Vec<(Key, Action)>,
    repeats: bool,
}

impl Binding {
    pub fn new(key: impl Into<Key>, action: impl Into<Action>, label: Label) -> Self {
        Self::of([(key.into(), action.into())], label)
    }

    fn of(keys: impl IntoIterator<Item = (Key, Action)>, label: Label) -> Self {
        Self {
            label,
            keys: keys.into_iter().collect(),
            repeats: false,
        }
    }

    /// The four arrow keys. `action` is given the way that the arrow points on the screen.
    pub fn arrows<A: Into<Action>>(action: fn(Heading) -> A, label: Label) -> Self {
        let row = |way| (Key::arrow(way), action(way).into());
        Self::of(Heading::ALL.map(row), label)
    }

    pub fn digits<A: Into<Action>>(
        digits: RangeInclusive<u8>,
        action: fn(u8) -> A,
        label: Label,
    ) -> Self {
        let row = |digit| (Key::digit(digit), action(digit).into());
        Self::of(digits.map(row), label)
    }

    /// The same keys, with Shift.
    pub fn shifted(mut self) -> Self {
        for (key, _) in &mut self.keys {
            if let Key::Plain(code) = *key {
                *key = Key::Shift(code);
            }
        }
        self
    }

    /// Another key for the same action.
    pub fn or(self, key: impl Into<Key>) -> Self {
        let action = self.keys[0].1.clone();
        self.and(key, action)
    }

    /// Another key under the same label, with an action of its own.
    pub fn and(mut self, key: impl Into<Key>, action: impl Into<Action>) -> Self {
        self.keys.push((key.into(), action.into()));
        self
    }

    /// Holding the key down repeats the action.
    pub fn repeating(mut self) -> Self {
        self.repeats = true;
        self
    }

    /// What to print on the key caps. A long run, such as the digits, is shortened to its ends.
    pub fn key_names(&self) -> Vec<String> {
        let names = self.keys.iter().map(|(key, _)| key.to_string());
        let names: Vec<_> = names.filter(|name| !name.is_empty()).collect();
        match &names[..] {
            [first, _, _, _, .., last] => {
                vec![format!("{first}–{}", last.trim_start_matches("Shift+"))]
            }
            _ => names,
        }
    }

    fn action_for(&self, wanted: Key) -> Option<&Action> {
        let found = self.keys.iter().find(|(key, _)| *key == wanted);
        found.map(|(_, action)| action)
    }
}

/// Rows that apply together.
pub struct Scope {
    pub title: Label,
    pub layer: Layer,
    pub bindings: Vec<Binding>,
    condition: BoxedSystem<(), bool>,
    applies: bool,
}

#[derive(Resource, Default)]
pub struct Keymap {
    /// Sorted by layer.
    scopes: Vec<Scope>,
}

impl Keymap {
    #[cfg(test)]
    pub fn scopes(&self) -> &[Scope] {
        &self.scopes
    }

    /// The scopes whose condition holds, whether or not a dialog covers them.
    pub fn applying(&self) -> impl Iterator<Item = &Scope> {
        self.scopes.iter().filter(|scope| scope.applies)
    }

    fn has_dialog(&self) -> bool {
        self.applying().any(|scope| scope.layer == Layer::Dialog)
    }

    fn reachable(&self) -> impl Iterator<Item = &Binding> {
        let lowest = match self.has_dialog() {
            true => Layer::Dialog,
            false => Layer::Shared,
        };
        let scopes = self.applying().filter(move |scope| scope.layer <= lowest);
        scopes.flat_map(|scope| &scope.bindings)
    }

    /// What a press does now. `is_repeat` says that the key is being held down.
    pub fn actions(&self, key: Key, is_repeat: bool) -> Vec<Action> {
        let find = |key| {
            self.reachable()
                .find_map(|binding| Some((binding, binding.action_for(key)?)))
        };
        let is_press = !matches!(key, Key::Released(_));
        // A key that works anywhere, such as language or mute, is no answer to "press any key".
        let window_scopes = self.applying().filter(|scope| scope.layer == Layer::Window);
        let mut window_keys = window_scopes.flat_map(|scope| &scope.bindings);
        let is_windows_own = window_keys.any(|binding| binding.action_for(key).is_some());
        let for_any_key = find(Key::Any).filter(|_| is_press && !is_windows_own);
        let for_this_key = find(key).or_else(|| find(key.without_shift()));
        let found = for_any_key.into_iter().chain(for_this_key);
        found
            .filter(|(binding, _)| binding.repeats || !is_repeat)
            .map(|(_, action)| action.clone())
            .collect()
    }

    /// The row and the action that `key` has in the present mode, ignoring any open dialog.
    pub fn meaning(&self, key: Key) -> Option<(&Binding, &Action)> {
        let scopes = self.applying().filter(|scope| scope.layer != Layer::Dialog);
        let mut bindings = scopes.flat_map(|scope| &scope.bindings);
        bindings.find_map(|binding| Some((binding, binding.action_for(key)?)))
    }

    /// The row of `action`, and its key if that works where the player is.
    pub fn lookup(&self, action: &Action) -> Option<(&Binding, Option<Key>)> {
        let search = |scope| Self::find_in(scope, action);
        match self.applying().find_map(search) {
            Some((binding, key)) => Some((binding, Some(key))),
            None => (self.scopes.iter().find_map(search)).map(|(binding, _)| (binding, None)),
        }
    }

    fn find_in<'a>(scope: &'a Scope, action: &Action) -> Option<(&'a Binding, Key)> {
        scope.bindings.iter().find_map(|binding| {
            let (key, _) = binding.keys.iter().find(|(_, bound)| bound == action)?;
            Some((binding, *key))
        })
    }
}

/// Asks every scope whether it applies. Runs before each key, as any key can change the answer.
pub fn refresh(world: &mut World) {
    world.resource_scope(|world, mut keymap: Mut<Keymap>| {
        for scope in &mut keymap.scopes {
            scope.applies = scope.condition.run((), world).unwrap_or(false);
        }
    });
}

/// The condition for keys that apply everywhere.
pub fn always() -> bool {
    true
}

pub trait BindKeys {
    /// Adds rows to the keymap. They apply while `condition` holds.
    fn bind_keys<M>(
        &mut self,
        title: Label,
        layer: Layer,
        condition: impl IntoSystem<(), bool, M> + 'static,
        bindings: impl Into<Vec<Binding>>,
    ) -> &mut Self;
}

impl BindKeys for App {
    fn bind_keys<M>(
        &mut self,
        title: Label,
        layer: Layer,
        condition: impl IntoSystem<(), bool, M> + 'static,
        bindings: impl Into<Vec<Binding>>,
    ) -> &mut Self {
        let mut condition = Box::new(IntoSystem::into_system(condition));
        condition.initialize(self.world_mut());
        let scope = Scope {
            title,
            layer,
            bindings: bindings.into(),
            condition,
            applies: false,
        };
        let mut keymap = self.world_mut().get_resource_or_init::<Keymap>();
        keymap.scopes.push(scope);
        keymap.scopes.sort_by_key(|scope| scope.layer);
        self
    }
}
