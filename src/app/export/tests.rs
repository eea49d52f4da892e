use KeyCode::*;
use bevy::prelude::*;

use crate::app::key::Key;
use crate::app::preferences::Language;
use crate::app::scene::CameraView;
use crate::app::tests::Player;
use crate::app::ui::Interface;
use crate::lang::Lang;

#[test]
fn a_recording_keeps_its_view_whatever_the_window_does() {
    let mut clicker = Player::at(7).with_panels(Lang::En);
    clicker.player().press([F5]);
    let lens = clicker
        .redraw()
        .settle()
        .player()
        .get::<CameraView>()
        .wanted;
    let player = clicker
        .player()
        .press([F12, Enter])
        .press([Key::Shift(F12)]);
    player.answer_file_dialog("never-written.png".as_ref());
    player.resize([300.0, 900.0]).press([KeyK, Period]);
    assert!(clicker.redraw().shows("Recording") && !clicker.shows("Save a clip"));

    let player = clicker.player();
    assert_eq!(player.get::<CameraView>().wanted, lens);
    assert!(*player.get::<Interface>() == Interface::Presentation);
    assert_eq!(player.get::<Language>().0, Lang::En);
    assert_eq!(player.title(), "Watch · move 7 · score 43");
    player.press([Escape]);
    assert!(clicker.redraw().shows("Save a clip"));
}
