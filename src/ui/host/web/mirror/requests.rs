//! What was done to the page's elements, as egui's events. eframe hears only its canvas and its
//! own hidden field, so the keys pressed anywhere else come this way too, in order with the rest.

use eframe::egui::accesskit::{
    Action, ActionData, ActionRequest, NodeId, TextPosition, TextSelection, TreeId,
};
use eframe::egui::{self, Event, ImeEvent, Key, Modifiers};
use serde::Deserialize;

/// `MirrorRequest` in `web/globals.d.ts`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Request {
    Focus(String),
    Click(String),
    SetNumber(String, f64),
    SetText(String, String),
    /// The anchor and the caret in the field that has the keyboard, in characters.
    Select(usize, usize),
    Type(String),
    /// An input method's uncommitted letters.
    Compose(String),
    Paste(String),
    Copy,
    /// A `KeyboardEvent`'s key and code, whether it is a press, and Alt, Ctrl, Shift and Meta.
    Key(String, String, bool, [bool; 4]),
}

pub fn add_events(ctx: &egui::Context, json: &str, events: &mut Vec<Event>) {
    match serde_json::from_str::<Vec<Request>>(json) {
        Ok(requests) => {
            for request in requests {
                let event = request.into_event(ctx, events);
                events.extend(event);
            }
        }
        Err(error) => log::warn!("the page's input was not understood: {error}"),
    }
}

impl Request {
    /// A key's modifiers are an event of their own, which is added to `earlier`.
    fn into_event(self, ctx: &egui::Context, earlier: &mut Vec<Event>) -> Option<Event> {
        let node = |id: String| id.parse().ok().map(NodeId);
        let focused = ctx.memory(|memory| memory.focused());
        Some(match self {
            Self::Focus(id) => action(Action::Focus, node(id)?, None),
            Self::Click(id) => action(Action::Click, node(id)?, None),
            Self::SetNumber(id, number) => {
                action(Action::SetValue, node(id)?, Some(ActionData::NumericValue(number)))
            }
            Self::SetText(id, text) => {
                action(Action::SetValue, node(id)?, Some(ActionData::Value(text.into())))
            }
            Self::Select(anchor, caret) => select(focused?, anchor, caret),
            // egui leaves a typed line break to the Enter key.
            Self::Type(text) if text == "\n" => {
                let text = Some(ActionData::Value(text.into()));
                action(Action::ReplaceSelectedText, focused?.accesskit_id(), text)
            }
            Self::Type(text) => Event::Text(text),
            Self::Compose(text) => Event::Ime(ImeEvent::Preedit { text, active_range_chars: None }),
            Self::Paste(text) => Event::Paste(text.replace("\r\n", "\n")),
            Self::Copy => Event::Copy,
            Self::Key(key, code, pressed, [alt, ctrl, shift, meta]) => {
                let modifiers =
                    Modifiers { alt, ctrl, shift, mac_cmd: meta, command: ctrl || meta };
                earlier.push(Event::ModifiersChanged(modifiers));
                let physical_key = Key::from_name(&code);
                let key = Key::from_name(&key).or(physical_key)?;
                Event::Key { key, physical_key, pressed, repeat: false, modifiers }
            }
        })
    }
}

fn action(action: Action, target_node: NodeId, data: Option<ActionData>) -> Event {
    Event::AccessKitActionRequest(ActionRequest {
        action,
        target_tree: TreeId::ROOT,
        target_node,
        data,
    })
}

/// egui counts on past the end of a run, so both ends are given from the start of the first. The
/// other runs of the last frame may be outdated by an edit that comes before this one.
fn select(field: egui::Id, anchor: usize, caret: usize) -> Event {
    let first_run = field.with(0usize).with(0usize).accesskit_id();
    let at = |character_index| TextPosition { node: first_run, character_index };
    let selection = TextSelection { anchor: at(anchor), focus: at(caret) };
    action(
        Action::SetTextSelection,
        field.accesskit_id(),
        Some(ActionData::SetTextSelection(selection)),
    )
}
