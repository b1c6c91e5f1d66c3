//! Keeps the keyboard's place. Tab follows the reading order, a new page starts at its title, and
//! a control that goes away hands the keyboard to its neighbour.

use eframe::egui::accesskit::{Action, ActionRequest, NodeId, TreeId};
use eframe::egui::{Context, Event, FullOutput, Id, Key, Plugin, RawInput, Role, Ui};

use super::outline::{self, Entry};

#[derive(Default)]
struct Keyboard {
    /// The last frame's tree.
    entries: Vec<Entry>,
    /// Where the user is. Esc takes egui's focus away to close a note or leave a field, and leaves this.
    place: Option<NodeId>,
    /// A key or a screen reader was used last, and not a pointer.
    is_in_use: bool,
    is_escaping: bool,
    /// The pass that has just ended will be done again.
    is_discarded: bool,
    page: Option<Id>,
    has_turned_page: bool,
    /// What a widget has asked the keyboard to be sent to in this frame.
    sent_to: Option<NodeId>,
    /// What is to be given egui's focus as the next frame begins.
    due: Option<NodeId>,
}

pub fn install(ctx: &Context) {
    ctx.add_plugin(Keyboard::default());
}

fn keyboard<R: Default>(ctx: &Context, ask: impl FnOnce(&mut Keyboard) -> R) -> R {
    ctx.with_plugin(ask).unwrap_or_default()
}

/// Call it before layout, with an id that is another for each page.
pub fn begin_page(ctx: &Context, page: Id) {
    keyboard(ctx, |it| it.has_turned_page |= it.page.replace(page) != Some(page));
}

/// The id of the page's heading of level 1.
pub fn title_id(ctx: &Context) -> Id {
    keyboard(ctx, |it| it.page).unwrap_or(Id::NULL)
}

pub fn is_keyboard_in_use(ctx: &Context) -> bool {
    keyboard(ctx, |it| it.is_in_use)
}

/// Moves the keyboard to a widget of this frame, unless the user is working with a pointer.
pub fn send_keyboard(ctx: &Context, id: Id) {
    keyboard(ctx, |it| it.sent_to = Some(id.accesskit_id()));
}

/// Whether the user is at a widget, with egui's focus or after Esc has taken that away.
pub fn is_keyboard_on(ctx: &Context, id: Id) -> bool {
    match ctx.memory(|memory| memory.focused()) {
        Some(focused) => focused == id,
        None => keyboard(ctx, |it| it.is_in_use && it.place == Some(id.accesskit_id())),
    }
}

/// What has the keyboard, unless that only rests on a title or a verdict, which use no keys.
pub fn focused_control(ctx: &Context) -> Option<Id> {
    let id = ctx.memory(|memory| memory.focused())?;
    let rests = |it: &mut Keyboard| it.entry(id.accesskit_id()).is_some_and(|it| !it.is_stop);
    (!keyboard(ctx, rests)).then_some(id)
}

fn position(entries: &[Entry], id: NodeId) -> Option<usize> {
    entries.iter().position(|entry| entry.id == id)
}

/// The entry of that index, and all that hold it but the root.
fn ancestors(entries: &[Entry], index: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(index), |index| Some(entries[*index].parent))
        .take_while(|index| *index > 0)
}

impl Keyboard {
    fn entry(&self, id: NodeId) -> Option<Entry> {
        position(&self.entries, id).map(|index| self.entries[index])
    }

    /// From nowhere, Tab skips the top bar, and comes round to it last.
    fn next_stop(&self, is_back: bool) -> Option<NodeId> {
        let entries = &self.entries;
        let main = || entries.iter().position(|entry| entry.role == Role::Main);
        let from = self.place.and_then(|id| position(entries, id)).or_else(main)?;
        let mut others =
            entries[from + 1..].iter().chain(&entries[..=from]).filter(|it| it.is_stop);
        let stop = match is_back {
            true => others.rfind(|entry| Some(entry.id) != self.place),
            false => others.next(),
        };
        stop.map(|entry| entry.id)
    }

    /// Tells whether egui is to see the key too.
    fn press(&mut self, key: Key, is_back: bool, has_focus: bool) -> bool {
        let here = self.place.and_then(|id| self.entry(id));
        match (key, here) {
            (Key::Tab, _) if !(has_focus && here.is_some_and(|entry| entry.keeps_tab)) => {
                self.go_to(self.next_stop(is_back));
                false
            }
            // After Esc these press the same control again, or go back into the field.
            (Key::Enter | Key::Space, Some(entry)) if !has_focus => {
                self.go_to(self.place);
                !matches!(entry.role, Role::TextInput | Role::MultilineTextInput | Role::SpinButton)
            }
            _ => {
                self.is_escaping |= key == Key::Escape;
                true
            }
        }
    }

    fn go_to(&mut self, id: Option<NodeId>) {
        self.place = id.or(self.place);
        self.due = id;
    }

    /// Tells whether egui is to see the event too.
    fn notice(&mut self, event: &Event, has_focus: bool) -> bool {
        match event {
            Event::PointerButton { pressed: true, .. } => {
                self.is_in_use = false;
                self.place = None;
                self.due = None;
            }
            Event::Key { key, pressed: true, modifiers, .. } => {
                self.is_in_use = true;
                if modifiers.is_none() || modifiers.shift_only() {
                    return self.press(*key, modifiers.shift, has_focus);
                }
            }
            Event::AccessKitActionRequest(ActionRequest { action, target_node, .. }) => {
                self.is_in_use = true;
                // A screen reader's click takes the keyboard along, as it does in a browser.
                if matches!(action, Action::Click | Action::Focus) {
                    self.go_to(Some(*target_node));
                }
            }
            _ => {}
        }
        true
    }

    /// Where the keyboard goes from a control that is gone or disabled: back to the button of its
    /// popup, or else to what now stands in its place, or else to the stop before.
    fn successor(&self, now: &[Entry]) -> Option<NodeId> {
        let before = &self.entries;
        let lost = position(before, self.place?)?;
        let in_now = |index: usize| position(now, before[index].id);
        let is_popup = |index: &usize| matches!(before[*index].role, Role::Menu | Role::Dialog);
        if let Some(button) = ancestors(before, lost).find(is_popup).and_then(|it| in_now(it - 1))
            && now[button].is_stop
        {
            return Some(now[button].id);
        }
        let gap = (0..lost).rev().find_map(in_now)? + 1;
        let nearest_first = || (gap..now.len()).chain((0..gap).rev()).filter(|it| now[*it].is_stop);
        let stop_within =
            |holder| nearest_first().find(|stop| ancestors(now, *stop).any(|it| it == holder));
        let stop = ancestors(before, lost).skip(1).filter_map(in_now).find_map(stop_within);
        stop.map(|index| now[index].id)
    }

    /// Where the keyboard must be moved to after a frame, in which egui's focus ended on `focused`.
    fn destination(&mut self, now: &[Entry], focused: Option<NodeId>) -> Option<NodeId> {
        let is_usable = |id: &NodeId| now.iter().any(|entry| entry.id == *id);
        let sent_to = self.sent_to.take().filter(is_usable);
        let has_turned_page = std::mem::take(&mut self.has_turned_page);
        // A widget has taken the keyboard for itself.
        let is_taken = focused.is_some() && focused != self.place;
        if !self.is_in_use || sent_to.is_none() && is_taken {
            self.place = focused;
            return None;
        }
        let title = self.page.filter(|_| has_turned_page).map(|page| page.accesskit_id());
        let was = self.place.and_then(|id| self.entry(id));
        let holds = |was: Entry| now.iter().any(|it| it.id == was.id && it.is_stop == was.is_stop);
        (sent_to.or(title.filter(is_usable)))
            .or_else(|| was.filter(|was| !holds(*was)).and_then(|_| self.successor(now)))
    }
}

impl Plugin for Keyboard {
    fn debug_name(&self) -> &'static str {
        "keyboard"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        // Tab goes by the tree, so there is one even with no screen reader.
        ctx.enable_accesskit();
        let has_focus = self.due.is_some() || ctx.memory(|memory| memory.focused().is_some());
        input.events.retain(|event| self.notice(event, has_focus));
        input.events.extend(self.due.take().map(|target_node| {
            Event::AccessKitActionRequest(ActionRequest {
                action: Action::Focus,
                target_tree: TreeId::ROOT,
                target_node,
                data: None,
            })
        }));
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        self.is_discarded = ui.will_discard();
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        // egui gives widgets no nodes once it knows that it will lay the frame out again.
        if self.is_discarded {
            return;
        }
        let Some(update) = &mut output.platform_output.accesskit_update else { return };
        let root = eframe::egui::accesskit_root_id().accesskit_id();
        let now = outline::tidy(update);

        let is_shown = |id: &NodeId| position(&now, *id).is_some_and(|index| index > 0);
        let destination = self.destination(&now, Some(update.focus).filter(is_shown));
        if destination.is_some() {
            self.go_to(destination);
            // What Esc has closed leaves nothing with egui's focus, so that the next Esc unpins.
            self.due.take_if(|_| self.is_escaping);
            ctx.request_repaint();
        }
        self.is_escaping &= ctx.input(|input| input.key_pressed(Key::Escape));
        self.place = self.place.filter(is_shown);
        update.focus = self.place.unwrap_or(root);
        self.entries = now;
    }
}
