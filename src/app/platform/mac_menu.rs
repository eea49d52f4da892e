//! The menu bar on macOS. The usual one ends the process on Cmd+Q, without asking about unsaved edits.

use std::sync::{Arc, mpsc};

use bevy::prelude::*;
use muda::{Menu, MenuEvent, MenuItem, PredefinedMenuItem, Submenu};

use crate::app::desktop_requests::Quit;
use crate::app::frame::Waker;
use crate::app::inbox::Inbox;
use crate::app::preferences::ShownLanguage;

struct MenuBar {
    _menu: Menu,
    quits: mpsc::Receiver<()>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(PostStartup, install)
        .add_systems(PreUpdate, listen);
}

fn install(world: &mut World) {
    let shortcut = "CmdOrCtrl+Q".parse().ok();
    let quit = MenuItem::new(world.resource::<ShownLanguage>().quit(), true, shortcut);
    let (hide, minimise) = (
        PredefinedMenuItem::hide(None),
        PredefinedMenuItem::minimize(None),
    );
    let submenu = Submenu::with_items("dicewalk", true, &[&hide, &minimise, &quit]);
    // If the menu cannot be made, the usual menu stays.
    let Ok(menu) = submenu.and_then(|submenu| Menu::with_items(&[&submenu])) else {
        return;
    };
    menu.init_for_nsapp();
    let (sender, quits) = mpsc::channel();
    let waker = world.resource::<Waker>().clone();
    // Quit is the only item that sends an event.
    MenuEvent::set_event_handler(Some(Arc::new(move |_| {
        if sender.send(()).is_ok() {
            waker.wake();
        }
    })));
    world.insert_non_send(MenuBar { _menu: menu, quits });
}

fn listen(menu_bar: Option<NonSend<MenuBar>>, inbox: Res<Inbox>) {
    if menu_bar.is_some_and(|bar| bar.quits.try_recv().is_ok()) {
        inbox.send(Quit);
    }
}
