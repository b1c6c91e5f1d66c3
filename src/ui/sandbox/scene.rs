//! The Scene tab: the chips, and the fields of the one that is selected.

use eframe::egui::{self, Id, Stroke, Ui};

use super::chips::Outline;
use super::{Panel, form, note};
use crate::frame::Frame;
use crate::scene::rewrite::List;
use crate::scene::schema::render_objects;
use crate::shader::shaderlab::Pipeline;
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::menu::{Dropdown, Item};
use crate::ui::widgets::theme::{self, CONTROL_HEIGHT, GRID, palette};
use crate::ui::widgets::{self, Button, Look, flow};
use crate::work::sandbox::field::Input;
use crate::work::sandbox::{Edit, Part, Slot, scene_fields};
use crate::work::text::sandbox::Words;

impl Panel<'_> {
    pub fn scene(&mut self, ui: &mut Ui) {
        let reading = self.reading;
        let outline = reading.outline.get_or_init(|| Outline::of(self.scene));
        self.chips(ui, outline);
        let selected = self.selection.selected();
        self.title(ui, selected, outline);
        self.problems(ui, selected);
        let files = self.reading.all_files();
        for (part, mut field) in scene_fields::of(selected, self.scene, files, self.session.lang) {
            // An option that names an entry calls it what its chip does.
            if let (Input::Choice(options), Some(frame)) = (&mut field.input, self.frame) {
                for (label, _) in options {
                    *label = self.session.say(frame.scene.label(label));
                }
            }
            match field.input {
                Input::SortingLayers => self.sorting_layers(ui, &field),
                _ => self.control(ui, &[part], &field, false),
            }
        }
        match selected {
            Part::Object(_) | Part::Ui(_) if self.scene.text.has_material(selected) => {
                self.materials(ui, selected);
            }
            Part::Material(_) => self.shader(ui, selected, |shader| Edit::Shader(selected, shader)),
            _ => {}
        }
        self.selection.sorting_layers = self.scene.text.sorting_layers().len();
    }

    /// A list of the scene's materials for each of a user's slots, and its shader if it has one slot.
    fn materials(&mut self, ui: &mut Ui, user: Part) {
        let text = &self.scene.text;
        let has_default = self.scene.has_default_material(user);
        let mut names = text.material_names(user);
        if names.is_empty() && text.count(List::Material) > 0 {
            names.push("");
        }
        let shown = |name: &str| {
            self.frame.map_or(name.into(), |frame| self.session.say(frame.scene.label(name)))
        };
        let items = || {
            let default = Item::Option(self.session.say(Words::UnitysDefault), None);
            let names = text.parts(List::Material).filter_map(|part| text.name(part));
            let named = names.map(|name| Item::Option(shown(name), Some(name.to_owned())));
            text.is_sprite_or_graphic(user).then_some(default).into_iter().chain(named).collect()
        };
        let mut edit = None;
        for (index, written) in names.iter().enumerate() {
            let name = self.session.say(match names.len() {
                1 => Words::UsesMaterial,
                _ => Words::SubMeshMaterial { number: index },
            });
            let rect = form::labelled(ui, &name);
            let value = match *written {
                "" if has_default => self.session.say(Words::UnitysDefault),
                "" => self.session.say(Words::OwnMaterial),
                written => shown(written),
            };
            let dropdown =
                Dropdown { id: Id::unique(("material", index)), name: &name, value: &value };
            let chosen = dropdown.show(ui, self.session.lang, rect, items);
            let chosen = chosen.filter(|name| name.as_deref() != Some(written));
            edit = edit.or(chosen.map(|name| Edit::Material(Slot { user, index }, name)));
        }
        edit.into_iter().for_each(|edit| self.session.edit(edit));
        if names.len() < 2 {
            self.shader(ui, user, |shader| Edit::ShaderOfSlot(Slot { user, index: 0 }, shader));
        }
    }

    fn title(&mut self, ui: &mut Ui, part: Part, outline: &Outline) {
        ui.add_space(GRID / 2.0);
        let row = widgets::row(ui, CONTROL_HEIGHT);
        let colors = palette(ui);
        ui.painter().hline(row.x_range(), row.top() - GRID / 2.0, Stroke::new(1.0, colors.line));
        let buttons = self.buttons(part, outline);
        let at = (egui::Align2::LEFT_CENTER, row.left_center());
        let room = row.width() - buttons.len() as f32 * CONTROL_HEIGHT;
        widgets::heading_line(
            ui,
            at,
            (2, &self.label(part)),
            theme::BODY.strong(),
            colors.ink,
            room,
        );
        let tools = &mut widgets::toolbar(ui, row, "part", egui::Align::Max);
        for (words, icon, edit) in buttons {
            let Some(edit) = edit else {
                // The other buttons stay under the pointer when an entry reaches an end.
                tools.add_space(CONTROL_HEIGHT);
                continue;
            };
            if Button::icon(self.session.say(words), icon).small().show(tools).clicked() {
                self.session.edit(edit);
            }
        }
    }

    /// From the right.
    fn buttons(&self, part: Part, outline: &Outline) -> Vec<(Words, Icon, Option<Edit>)> {
        let Some((list, _)) = part.listed() else { return Vec::new() };
        let is_only_camera = list == List::Camera && self.scene.text.count(list) == 1;
        let mut buttons = vec![
            (Words::Delete, Icon::Bin, Some(Edit::Delete(part))),
            (Words::Duplicate, Icon::Copy, Some(Edit::Duplicate(part))),
        ];
        buttons.retain(|_| !is_only_camera);
        if matches!(list, List::Camera | List::RenderObjects | List::Canvas | List::Ui) {
            let [earlier, later] =
                outline.neighbours(part).map(|it| Some(Edit::Reorder(part, it?)));
            buttons.push((Words::MoveLater { name: self.label(part) }, Icon::Right, later));
            buttons.push((Words::MoveEarlier { name: self.label(part) }, Icon::Left, earlier));
        }
        buttons
    }

    /// The errors and warnings about a part, which its fields can mend.
    fn problems(&mut self, ui: &mut Ui, part: Part) {
        let places = self.scene.text.parts_at(self.diagnostics.iter().map(|it| &it.span));
        let form_of = |place| if place == Part::Urp { Part::Settings } else { place };
        let colors = palette(ui);
        for (problem, place) in self.diagnostics.iter().zip(places) {
            if place.map(form_of) == Some(part) {
                let fill = if problem.is_error() { colors.bad_wash } else { colors.inset };
                widgets::wide(ui, widgets::card(ui).fill(fill).stroke(Stroke::NONE), |ui| {
                    flow::paragraph(
                        ui,
                        &problem.sentence(self.session.lang),
                        theme::SMALL,
                        colors.ink,
                    );
                });
            }
        }
        let Part::RenderObjects(feature) = part else { return };
        let is_idle =
            |frame: &Frame| frame.draws().all(|(_, draw)| draw.feature_index() != Some(feature));
        if self.scene.pipeline == Pipeline::Urp {
            if self.scene.text.is_on(part, render_objects::ENABLED)
                && self.frame.is_some_and(is_idle)
            {
                note(ui, self.session, Words::FeatureFindsNothing);
            }
        } else {
            let button = Button::new(self.session.say(Words::SeeInUrp), Look::Plain).small();
            if button.show(ui).clicked() {
                self.session.edit(Edit::Pipeline(Some(Pipeline::Urp)));
            }
        }
    }
}
