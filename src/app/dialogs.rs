//! The one stack of open dialogs. Only the top one is drawn, and only it has the keys.
//!
//! A dialog is any type, whose value is its state. `ui::AddDialog` gives a dialog keys and a panel.

use std::any::Any;

use bevy::prelude::*;

#[derive(Resource, Default)]
pub struct Dialogs(Vec<Box<dyn Any + Send + Sync>>);

/// Closes the dialog on top.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct CloseDialog;

impl Dialogs {
    /// Puts `dialog` on top, in place of any other of its type.
    pub fn open<D: Any + Send + Sync>(&mut self, dialog: D) {
        self.close::<D>();
        self.0.push(Box::new(dialog));
    }

    /// Takes a dialog out of the stack, wherever it is.
    pub fn close<D: Any>(&mut self) -> Option<D> {
        let place = self.0.iter().position(|dialog| dialog.is::<D>())?;
        self.0.remove(place).downcast().ok().map(|dialog| *dialog)
    }

    pub fn get<D: Any>(&self) -> Option<&D> {
        self.0.iter().find_map(|dialog| dialog.downcast_ref())
    }

    pub fn get_mut<D: Any>(&mut self) -> Option<&mut D> {
        self.0.iter_mut().find_map(|dialog| dialog.downcast_mut())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

pub fn is_on_top<D: Any>(dialogs: Res<Dialogs>) -> bool {
    dialogs.0.last().is_some_and(|dialog| dialog.is::<D>())
}

pub fn any_is_open(dialogs: Res<Dialogs>) -> bool {
    !dialogs.is_empty()
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Dialogs>()
        .add_observer(|_: On<CloseDialog>, mut dialogs: ResMut<Dialogs>| drop(dialogs.0.pop()));
}
