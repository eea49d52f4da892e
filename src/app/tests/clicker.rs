//! A player who also sees the panels, and clicks and types in them.

use egui_kittest::kittest::Queryable;

use super::*;

pub struct Clicker(pub Harness<'static, Player>);

impl Clicker {
    pub fn player(&mut self) -> &mut Player {
        self.0.state_mut()
    }

    /// Enough frames for an action to be applied, and for a new panel to be measured and drawn.
    pub fn redraw(&mut self) -> &mut Self {
        self.0.run_steps(4);
        self
    }

    pub fn settle(&mut self) -> &mut Self {
        self.player().settle();
        self.redraw()
    }

    /// Clicks the last thing that has this label, which is the one on top.
    pub fn click(&mut self, label: &str) -> &mut Self {
        self.0.get_all_by_label(label).last().unwrap().click();
        self.redraw()
    }

    pub fn click_containing(&mut self, part: &str) -> &mut Self {
        self.0
            .get_all_by_label_contains(part)
            .last()
            .unwrap()
            .click();
        self.redraw()
    }

    pub fn click_at(&mut self, pos: egui::Pos2) -> &mut Self {
        self.0.event(egui::Event::PointerMoved(pos));
        for pressed in [true, false] {
            let button = egui::PointerButton::Primary;
            self.0.event(egui::Event::PointerButton {
                pos,
                button,
                pressed,
                modifiers: default(),
            });
        }
        self.redraw()
    }

    /// Clicks the middle of a tile.
    pub fn click_tile(&mut self, row: usize, col: usize) -> &mut Self {
        let lens = self.settle().settle().player().get::<CameraView>().lens;
        let pixel = lens.project(Vec3::new(col as f32 + 0.5, 0.0, row as f32 + 0.5));
        self.click_at(egui::pos2(pixel.x, pixel.y))
    }

    /// Types over the text of the field that has the keyboard.
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        self.0.event(egui::Event::Text(text.to_owned()));
        self.redraw()
    }

    /// One press, which reaches both the keymap and egui as it does in the real window.
    pub fn press(&mut self, code: KeyCode) -> &mut Self {
        let key = egui::Key::from_name(&format!("{code:?}")).unwrap();
        let event = |pressed| egui::Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: default(),
        };
        let mut events = vec![event(true), event(false)];
        let owner = *self.player().get::<KeyboardOwner>();
        ui::focus::route_keys(&mut events, owner, &self.0.ctx);
        self.0.input_mut().events.extend(events);
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.player().send_key(code, state, false);
        }
        self.redraw()
    }

    pub fn shows(&self, part: &str) -> bool {
        self.0.query_all_by_label_contains(part).next().is_some()
    }

    pub fn title(&mut self) -> String {
        self.player().title()
    }
}
