use eframe::egui::{
    self, Color32, Event, OutputCommand, PointerButton, Pos2, Rect, Ui, pos2, vec2,
};

use super::super::flow::{self, Flow, Ink};
use super::super::theme::{self, PROSE};

const WIDTH: f32 = 200.0;

struct Page<F> {
    ctx: egui::Context,
    contents: F,
}

impl<F: Fn(&mut Ui)> Page<F> {
    fn new(contents: F) -> Self {
        let page = Self { ctx: egui::Context::default(), contents };
        theme::install(&page.ctx);
        page.send(Event::PointerGone);
        page
    }

    /// Runs a frame, and gives what it copied.
    fn send(&self, event: Event) -> Option<String> {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(WIDTH, 600.0)));
        let input = egui::RawInput { screen_rect, events: vec![event], ..Default::default() };
        let output = self.ctx.run_ui(input, |ui| (self.contents)(ui));
        let copied = output.platform_output.commands.iter().find_map(|command| match command {
            OutputCommand::CopyText(text) => Some(text.clone()),
            _ => None,
        });
        output.drop_without_applying_deltas();
        copied
    }

    fn drag(&self, from: Pos2, to: Pos2) -> &Self {
        let (button, modifiers) = (PointerButton::Primary, Default::default());
        for (pos, pressed) in [(from, true), (to, false)] {
            self.send(Event::PointerMoved(pos));
            self.send(Event::PointerButton { pos, button, pressed, modifiers });
        }
        self
    }
}

fn paragraphs(texts: [&'static str; 2]) -> Page<impl Fn(&mut Ui)> {
    Page::new(move |ui| {
        texts.iter().for_each(|text| _ = flow::paragraph(ui, text, PROSE, Color32::BLACK))
    })
}

#[test]
fn a_copy_has_the_text_as_written_however_it_wraps_and_whichever_way_it_is_dragged() {
    for texts in [
        ["A surface that arrives later fails `ZTest LEqual`, and is rejected.", "It is gone."],
        ["后到而且更远的表面会被拒绝，这就是 `ZTest` 深度测试。", "这里先画天空和草地，再画玻璃。"],
    ] {
        let (start, end) = (pos2(0.5, 2.0), pos2(WIDTH - 1.0, 500.0));
        let whole = texts.join("\n").replace('`', "");
        assert_eq!(paragraphs(texts).drag(start, end).send(Event::Copy), Some(whole));
        let end_of_first_line = pos2(WIDTH - 0.5, 2.0);
        let forwards = paragraphs(texts).drag(start, end_of_first_line).send(Event::Copy).unwrap();
        let backwards = paragraphs(texts).drag(end_of_first_line, start).send(Event::Copy).unwrap();
        assert_eq!(forwards, backwards);
        assert!(texts[0].starts_with(&forwards) && !forwards.ends_with(' '), "{forwards}");
    }
}

#[test]
fn a_click_drops_the_selection_and_a_double_click_takes_a_word() {
    let page = paragraphs(["Opaque things come first.", "Then glass."]);
    let word = pos2(20.0, PROSE.line / 2.0);
    page.drag(pos2(0.5, 2.0), pos2(100.0, 100.0));
    assert_eq!(page.drag(word, word).send(Event::Copy), None);
    assert_eq!(page.drag(word, word).send(Event::Copy).as_deref(), Some("Opaque"));
}

#[test]
fn a_control_is_copied_as_its_value_and_a_sign_not_at_all() {
    let page = Page::new(|ui| {
        let ink = Ink::new(PROSE, Color32::BLACK);
        let mut flow = Flow::new(PROSE);
        flow.text(ui, "Set ", ink, None);
        flow.slot(vec2(60.0, 20.0), "Off".into());
        flow.text(ui, " first", ink, None);
        flow.sign(ui, '→', ink, None);
        flow.text(ui, ".", ink, None);
        flow.show(ui);
    });
    let copied = page.drag(pos2(0.5, 2.0), pos2(100.0, 500.0)).send(Event::Copy);
    assert_eq!(copied.as_deref(), Some("Set Off first."));
}

#[test]
fn words_on_a_button_are_not_selected() {
    let page = Page::new(|ui| {
        let rect = flow::paragraph(ui, "The bricks", PROSE, Color32::BLACK);
        ui.interact(rect, egui::Id::unique("answer"), egui::Sense::click());
    });
    assert_eq!(page.drag(pos2(1.0, 5.0), pos2(150.0, 5.0)).send(Event::Copy), None);
}
