use KeyCode::*;
use bevy::prelude::*;

use crate::app::key::Key;
use crate::app::preferences::ShownLanguage;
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
    assert_eq!(player.get::<ShownLanguage>().0, Lang::En);
    assert_eq!(player.title(), "Watch · move 7 · score 43");
    player.press([Escape]);
    assert!(clicker.redraw().shows("Save a clip"));
}

#[test]
fn a_picture_has_no_buttons() {
    use bevy_egui::egui::{self, accesskit::Role};
    use egui_kittest::kittest::Queryable;
    let screens: [&[KeyCode]; 8] = [
        &[],
        &[KeyD],
        &[KeyD, KeyL],
        &[KeyD, KeyL, KeyL],
        &[BracketRight; 4],
        &[KeyD, Tab],
        &[Tab, Tab],
        &[Tab, Tab, Tab],
    ];
    for keys in screens {
        let mut player = Player::at(7);
        player.press(keys.iter().copied()).settle();
        player
            .app
            .insert_resource(Interface::Picture { has_panel: true });
        let draw = |ui: &mut egui::Ui, player: &mut Player| {
            crate::app::ui::draw_recorded(player.app.world_mut(), ui.ctx())
        };
        let mut picture = egui_kittest::Harness::builder()
            .with_size([1280.0, 800.0])
            .build_ui_state(draw, player);
        picture.run_steps(4);
        assert!(
            picture.query_all_by_role(Role::Label).count() > 2,
            "{keys:?}"
        );
        for role in [Role::Button, Role::CheckBox] {
            assert_eq!(picture.query_all_by_role(role).count(), 0, "{keys:?}");
        }
    }
}
