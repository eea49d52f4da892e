//! A whole number, edited as text, since a drag value cannot hold 10^18.

use std::ops::RangeInclusive;

use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{self, Button, Id, Key, Modifiers, RichText, Sense, Ui, vec2};

use super::View;
use super::widgets::short;
use crate::app::notices::Notify;
use crate::app::palette::{BAD, TEXT};
use crate::input::{NumberError, read_number};
use crate::lang::{Lang, Phrase, messages};

const LONGEST_TEXT: usize = 32;

messages! {
    out_of_range(text: &str, low: &str, high: &str) => "{text} is not between {low} and {high}.",
        "{text}은(는) 범위를 벗어납니다. {low} 이상 {high} 이하로 적으세요.";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Refusal {
    Unreadable(NumberError),
    OutOfRange,
}

fn parse(text: &str, range: &RangeInclusive<u64>) -> Result<u64, Refusal> {
    match read_number(text) {
        Ok(number) if range.contains(&number) => Ok(number),
        Ok(_) | Err(NumberError::TooLarge) => Err(Refusal::OutOfRange),
        Err(error) => Err(Refusal::Unreadable(error)),
    }
}

pub struct NumberField<'a> {
    pub name: &'a str,
    pub value: u64,
    pub range: RangeInclusive<u64>,
}

impl NumberField<'_> {
    /// Returns a number that has just been entered. Anything else is refused with its reason.
    pub fn show(&self, ui: &mut Ui, view: &View, width: f32) -> Option<u64> {
        // A dialog and the panel under it may each have a field of this name.
        let id = Id::new((ui.layer_id(), self.name));
        // The text, and whether it has been edited. Tabbing through a field enters nothing.
        let typed = ui.data(|data| data.get_temp::<(String, bool)>(id));
        let was_typing = typed.is_some();
        let touched = typed.filter(|&(_, is_touched)| is_touched);
        let was_touched = touched.is_some();
        let mut text = touched.map_or_else(|| short(self.value), |(text, _)| text);
        let is_refused = was_typing && parse(&text, &self.range).is_err();
        let mut output = egui::TextEdit::singleline(&mut text)
            .id(id)
            .char_limit(LONGEST_TEXT)
            .margin(vec2(6.0, 7.0))
            .desired_width(width)
            .horizontal_align(egui::Align::Center)
            .text_color(if is_refused { BAD } else { TEXT })
            .show(ui);
        // macOS types this for the E key under a Korean layout, even with no input method.
        text = text.replace('ㄷ', "e");
        let response = &output.response;
        let is_touched = was_touched || response.changed();
        response
            .widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::TextEdit, true, self.name));
        if response.has_focus() && !leaves_for_save(ui, id) {
            // An input method would turn the e of 1e9 into a letter of its own.
            ui.output_mut(|output| output.ime = None);
            if !was_typing {
                let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
                output.state.cursor.set_char_range(Some(all));
                output.state.store(ui.ctx(), id);
            }
            if let Err(refusal) = parse(&text, &self.range)
                && !text.is_empty()
            {
                let reason = self.explain(view.lang(), &text, refusal);
                output
                    .response
                    .show_tooltip_text(RichText::new(reason).color(BAD));
            }
            ui.data_mut(|data| data.insert_temp(id, (text, is_touched)));
            return None;
        }
        ui.data_mut(|data| data.remove::<(String, bool)>(id));
        if !is_touched || text.is_empty() || ui.input(|input| input.key_pressed(Key::Escape)) {
            return None;
        }
        let entered = parse(&text, &self.range);
        if let Err(refusal) = entered {
            view.send(Notify::News(Phrase::of(|lang| {
                self.explain(lang, &text, refusal)
            })));
        }
        entered.ok().filter(|&number| number != self.value)
    }

    /// The field between − and + buttons, which Tab skips.
    pub fn stepper(&self, ui: &mut Ui, view: &View) -> Option<u64> {
        let less = ui.add_enabled(
            self.value > *self.range.start(),
            Button::new("−").sense(Sense::CLICK),
        );
        let typed = self.show(ui, view, 52.0);
        let more = ui.add_enabled(
            self.value < *self.range.end(),
            Button::new("+").sense(Sense::CLICK),
        );
        let stepped = match (less.clicked(), more.clicked()) {
            (true, _) => Some(self.value - 1),
            (_, true) => Some(self.value + 1),
            _ => None,
        };
        stepped.or(typed)
    }

    fn explain(&self, lang: Lang, text: &str, refusal: Refusal) -> String {
        match refusal {
            Refusal::Unreadable(error) => error.message(lang, text),
            Refusal::OutOfRange => {
                lang.out_of_range(text, &short(*self.range.start()), &short(*self.range.end()))
            }
        }
    }
}

/// Ctrl+S takes the focus from the field, so that the saved file holds what was typed.
fn leaves_for_save(ui: &mut Ui, id: Id) -> bool {
    let is_saving = ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::S));
    if is_saving {
        ui.memory_mut(|memory| memory.surrender_focus(id));
    }
    is_saving
}
