//! A whole number, edited as text, since a drag value cannot hold 10^18.

use std::ops::RangeInclusive;

use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{self, Button, Id, Key, Modifiers, RichText, Sense, Ui, vec2};

use super::View;
use super::widgets::short;
use crate::app::notices::Notify;
use crate::app::palette::{BAD, TEXT};
use crate::lang::{Lang, Phrase, messages};

const LONGEST_TEXT: usize = 32;

messages! {
    not_a_whole_number(text: &str) => "“{text}” is not a whole number. Write one as 1000, 1,000, 1e9 or 10^18.",
        "“{text}”은(는) 0 이상의 정수가 아닙니다. 1000, 1,000, 1e9, 10^18처럼 적으세요.";
    out_of_range(text: &str, low: &str, high: &str) => "{text} is not between {low} and {high}.",
        "{text}은(는) 범위를 벗어납니다. {low} 이상 {high} 이하로 적으세요.";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Refusal {
    NotWhole,
    OutOfRange,
}

/// Digits, which may be grouped in threes by commas.
fn plain_number(text: &str) -> Result<u64, Refusal> {
    let mut groups = text.trim().split(',');
    let is_digits =
        |group: &str| !group.is_empty() && group.bytes().all(|byte| byte.is_ascii_digit());
    let first = groups.next().unwrap_or_default();
    let is_grouped = groups.all(|group| group.len() == 3 && is_digits(group) && first.len() <= 3);
    if !is_digits(first) || !is_grouped {
        return Err(Refusal::NotWhole);
    }
    text.trim()
        .replace(',', "")
        .parse()
        .map_err(|_| Refusal::OutOfRange)
}

fn parse(text: &str, range: &RangeInclusive<u64>) -> Result<u64, Refusal> {
    let power = |base: u64, exponent: u64| base.checked_pow(exponent.try_into().ok()?);
    let number = if let Some((base, exponent)) = text.split_once('^') {
        power(plain_number(base)?, plain_number(exponent)?)
    } else if let Some((factor, exponent)) = text.split_once(['e', 'E']) {
        let factor = plain_number(factor)?;
        power(10, plain_number(exponent)?).and_then(|power| power.checked_mul(factor))
    } else {
        Some(plain_number(text)?)
    };
    number
        .filter(|number| range.contains(number))
        .ok_or(Refusal::OutOfRange)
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
        let typed = ui.data(|data| data.get_temp::<String>(id));
        let was_typing = typed.is_some();
        let mut text = typed.unwrap_or_else(|| short(self.value));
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
            ui.data_mut(|data| data.insert_temp(id, text));
            return None;
        }
        ui.data_mut(|data| data.remove::<String>(id));
        if !was_typing || text.is_empty() || ui.input(|input| input.key_pressed(Key::Escape)) {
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

    /// With buttons that take one off and add one. Tab passes them by.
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
            Refusal::NotWhole => lang.not_a_whole_number(text),
            Refusal::OutOfRange => {
                lang.out_of_range(text, &short(*self.range.start()), &short(*self.range.end()))
            }
        }
    }
}

/// A save should hold what was typed, so the field gives the keyboard up for one.
fn leaves_for_save(ui: &mut Ui, id: Id) -> bool {
    let is_saving = ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::S));
    if is_saving {
        ui.memory_mut(|memory| memory.surrender_focus(id));
    }
    is_saving
}

#[test]
fn numbers_are_read_as_people_write_them_or_refused() {
    let read = |text| parse(text, &(0..=crate::solver::MAX_MOVES));
    for (text, number) in [
        ("10^18", 1_000_000_000_000_000_000),
        ("1e9", 1_000_000_000),
        ("25E2", 2500),
        ("1,000", 1000),
        (" 12,345,678 ", 12_345_678),
        ("2^10", 1024),
        ("007", 7),
    ] {
        assert_eq!(read(text), Ok(number), "{text}");
    }
    for text in [
        "2.5", "-5", "+5", "1,00", "1234,567", "1 0", "1e", "e9", "1e-3", "10^", "x", "",
    ] {
        assert_eq!(read(text), Err(Refusal::NotWhole), "{text}");
    }
    for text in [
        "10^19",
        "2e18",
        "1e99",
        "99999999999999999999",
        "2^99999999999",
    ] {
        assert_eq!(read(text), Err(Refusal::OutOfRange), "{text}");
    }
}
