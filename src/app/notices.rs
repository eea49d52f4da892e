//! Short messages that sit over the game without stopping it.

use std::time::Duration;

use bevy::prelude::*;

use super::frame::{Frame, Pacing};
use crate::lang::Phrase;

const NEWS_LIFETIME: Duration = Duration::from_secs(5);

#[derive(Event, Clone, PartialEq)]
pub enum Notify {
    /// Disappears after a few seconds.
    News(Phrase<String>),
    /// Stays until it is dismissed.
    Warning(Phrase<String>),
    Dismiss,
}

pub struct Notice {
    pub text: Phrase<String>,
    pub is_warning: bool,
    given_at: Duration,
}

#[derive(Resource, Default, Deref)]
pub struct Notices(Vec<Notice>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_observer(notify)
        .add_systems(Update, expire_news.in_set(Frame::Time));
}

fn notify(notify: On<Notify>, time: Res<Time<Real>>, mut notices: ResMut<Notices>) {
    let (Notify::News(text) | Notify::Warning(text)) = notify.event() else {
        notices.0.clear();
        return;
    };
    notices.0.retain(|old| old.is_warning && old.text != *text);
    notices.0.push(Notice {
        text: text.clone(),
        is_warning: matches!(notify.event(), Notify::Warning(_)),
        given_at: time.elapsed(),
    });
}

fn expire_news(time: Res<Time<Real>>, mut notices: ResMut<Notices>, mut pacing: ResMut<Pacing>) {
    let is_fresh = |notice: &Notice| time.elapsed() < notice.given_at + NEWS_LIFETIME;
    notices
        .0
        .retain(|notice| notice.is_warning || is_fresh(notice));
    if notices.iter().any(|notice| !notice.is_warning) {
        pacing.keep_waiting();
    }
}

#[cfg(test)]
impl Notices {
    pub fn absorb(&mut self, other: &mut Self) {
        self.0.append(&mut other.0);
    }
}
