//! The Material tab: an object's shader, its properties, and the scene's globals.

use eframe::egui::{Align2, Id, Ui, vec2};

use super::form::{self, Control};
use super::{Panel, mend, note};
use crate::scene::{Object, RenderObjects, schema};
use crate::shader::library;
use crate::shader::shaderlab::Property;
use crate::ui::session::WorkbenchAction;
use crate::ui::widgets::inputs::Slot;
use crate::ui::widgets::menu::{Dropdown, Item};
use crate::ui::widgets::theme::{self, CONTROL_HEIGHT, GRID, palette};
use crate::ui::widgets::{self, Button, Look};
use crate::work::sandbox::field::Field;
use crate::work::sandbox::material::{self, Row};
use crate::work::sandbox::scene_fields::{self, files_of};
use crate::work::sandbox::{self, Edit, FileKind, Part};
use crate::work::text::sandbox::Words;

impl Panel<'_> {
    /// Shows the first part's value, and writes to them all.
    pub fn control(&mut self, ui: &mut Ui, parts: &[Part], field: &Field, resets: bool) {
        let id = Id::unique((parts[0], &field.key, self.session.say(field.label.clone())));
        let written = self.scene.get(parts[0], field.key.clone());
        if let Some(value) =
            (Control { session: self.session, field, id, written, resets }).show(ui)
        {
            self.session.edit(Edit::Set { parts: parts.into(), key: field.key.clone(), value });
        }
    }

    /// The slot that is being worked on and its material, with lists to choose another from.
    pub fn slot(&mut self, ui: &mut Ui) -> Option<(sandbox::Slot, Part)> {
        self.slot_among(ui, false)
    }

    fn slot_among(&mut self, ui: &mut Ui, lists_sky: bool) -> Option<(sandbox::Slot, Part)> {
        let object = self.object(ui, lists_sky)?;
        let slots: Vec<_> = self.scene.slots_of(object).collect();
        let Some(&(slot, material)) = slots.get(self.selection.slot).or(slots.first()) else {
            match self.scene.text.has_material(object) {
                true => {
                    mend(ui, self.session, Words::MendScene, Some(self.scene.path().clone()), None)
                }
                false => note(ui, self.session, Words::NoMesh),
            }
            return None;
        };
        if slots.len() > 1 {
            let name = self.session.say(Words::WhichMaterial);
            let rect = form::labelled(ui, &name);
            let option = |&(slot, part): &(sandbox::Slot, Part)| {
                Item::Option(self.label(part), (slot.index, part))
            };
            let items = || slots.iter().map(option).collect();
            let dropdown =
                Dropdown { id: Id::unique("slot"), name: &name, value: &self.label(material) };
            if let Some((index, material)) = dropdown.show(ui, self.session.lang, rect, items) {
                self.selection.slot = index;
                self.session.act(WorkbenchAction::ChooseFile(self.scene.shader_file(material)));
            }
        }
        Some((slot, material))
    }

    /// The object that is being worked on, with a list to choose another from.
    fn object(&mut self, ui: &mut Ui, lists_sky: bool) -> Option<Part> {
        let object = self.selection.object;
        if self.scene.users().next().is_none() {
            note(ui, self.session, Words::NoObjects);
            return None;
        }
        self.choose_among_objects(ui, object, lists_sky);
        Some(object)
    }

    /// A list of the objects that shows `part`. With `lists_sky`, the skybox's material ends it.
    fn choose_among_objects(&mut self, ui: &mut Ui, part: Part, lists_sky: bool) {
        let name = self.session.say(Words::Object);
        let rect = form::labelled(ui, &name);
        let items = || {
            self.scene
                .users()
                .chain(self.scene.skybox().filter(|_| lists_sky))
                .map(|part| Item::Option(self.label(part), part))
                .collect()
        };
        let dropdown = Dropdown { id: Id::unique("object"), name: &name, value: &self.label(part) };
        if let Some(other) = dropdown.show(ui, self.session.lang, rect, items) {
            self.select(other);
        }
    }

    /// Shows a material's shader in a list. `edit` says what choosing another does.
    pub fn shader(&mut self, ui: &mut Ui, material: Part, edit: impl FnOnce(String) -> Edit) {
        let name = self.session.say(Words::Shader);
        let rect = form::labelled(ui, &name);
        let written = self.scene.word(material, schema::material::SHADER);
        let written = written.unwrap_or_else(|| self.session.say(Words::UnitysDefault));
        let items = || {
            let option = |name: String| Item::Option(name.clone(), name);
            let users = files_of(FileKind::Shader, self.scene, self.reading.all_files())
                .into_iter()
                .map(option);
            let built_in = library::material_shaders().map(String::from).map(option);
            users.chain([Item::Heading(self.session.say(Words::BuiltIn))]).chain(built_in).collect()
        };
        let dropdown = Dropdown { id: Id::unique("shader"), name: &name, value: &written };
        if let Some(shader) =
            dropdown.show(ui, self.session.lang, rect, items).filter(|shader| *shader != written)
        {
            self.session.edit(edit(shader));
        }
    }

    /// The properties of a material's shader, as they were when that last had no error.
    fn properties(&self, material: Part) -> Option<Vec<Property>> {
        let frame = self.frame?;
        let name = self.scene.shader(material);
        let has_it = |object: &Object| match &name {
            Some(name) => object.shader.value == *name,
            None => object.entry == material,
        };
        let of_object = frame.scene.objects.iter().position(has_it).map(|it| &*frame.materials[it]);
        let sky = frame.sky_material.as_deref().filter(|_| self.scene.skybox() == Some(material));
        let of_feature = || {
            let overrides =
                |feature: &RenderObjects| feature.shader().map(|it| &it.value) == name.as_ref();
            let mut draws = frame.draws().map(|(_, draw)| draw);
            frame.material_of(draws.find(|draw| frame.feature_of(draw).is_some_and(overrides))?)
        };
        let shader = &of_object.or(sky).or_else(of_feature)?.shader;
        (shader.name != <&str>::from(library::Internal::Error)).then(|| shader.properties.clone())
    }

    pub fn material(&mut self, ui: &mut Ui) {
        let is_sky_drawn = self.frame.is_some_and(|frame| frame.sky_material.is_some());
        let sky = self.scene.skybox().filter(|_| self.selection.shows_sky && is_sky_drawn);
        let slot = match sky {
            Some(sky) => {
                self.choose_among_objects(ui, sky, true);
                None
            }
            None => self.slot_among(ui, is_sky_drawn),
        };
        let Some(part) = sky.or(slot.map(|(_, material)| material)) else { return };
        self.shader(ui, part, |shader| Edit::Shader(part, shader));
        let user = slot.map(|(slot, _)| slot.user);
        let Some(mut properties) = self.properties(part) else {
            if matches!(user, Some(Part::RenderObjects(_)))
                && !self.diagnostics.iter().any(|it| it.is_error())
            {
                return note(ui, self.session, Words::FeatureDrawsNothing);
            }
            return mend(ui, self.session, Words::MendShader, self.scene.shader_file(part), None);
        };
        let parts = match (slot, part) {
            (None, _) => vec![part],
            (Some((slot, _)), Part::Material(_)) => {
                self.shared(ui, slot, part);
                vec![part]
            }
            _ if self.scene.has_default_material(part) => vec![part],
            _ => self.together(ui, part),
        };
        // Unity's inspector has no field for it either.
        if user.is_some_and(|user| self.scene.text.is_sprite_or_graphic(user)) {
            properties.retain(|property| property.name.value != "_MainTex");
            note(ui, self.session, Words::ImageIsOwn);
        }
        let images = scene_fields::images(self.scene, self.reading.all_files());
        let lang = self.session.lang;
        let rows = material::rows(&properties, &images, lang);
        if !matches!(rows.first(), Some(Row::Header(_))) {
            form::heading(ui, "Properties");
        }
        if rows.is_empty() {
            note(ui, self.session, Words::NoProperties);
        }
        self.rows(ui, &parts, rows);

        let globals =
            self.frame.map_or(Vec::new(), |frame| material::globals(frame, &images, lang));
        if !globals.is_empty() {
            form::heading(ui, &self.session.say(Words::Globals));
            note(ui, self.session, Words::GlobalsNote);
            self.rows(ui, &[Part::Globals], globals);
        }
        form::heading(ui, &self.session.say(Words::Advanced));
        for (_, field) in scene_fields::of_material(part, self.scene, lang) {
            self.control(ui, &parts, &field, true);
        }
    }

    fn rows(&mut self, ui: &mut Ui, parts: &[Part], rows: Vec<Row>) {
        for row in rows {
            match row {
                Row::Header(text) => form::heading(ui, &text),
                Row::Space => ui.add_space(GRID),
                Row::Field(field) => self.control(ui, parts, &field, true),
                Row::Texture { image, key } => {
                    self.control(ui, parts, &image, true);
                    let lang = self.session.lang;
                    for setting in scene_fields::of_texture(parts[0], &key, self.scene, lang) {
                        self.control(ui, parts, &setting, true);
                    }
                }
            }
        }
    }

    /// Says so if other objects use a named material too, and offers a copy.
    fn shared(&mut self, ui: &mut Ui, slot: sandbox::Slot, material: Part) {
        let count = self.scene.user_count(material);
        if count > 1 {
            note(ui, self.session, Words::SharedMaterial { name: self.label(material), count });
            if Button::new(self.session.say(Words::Unshare), Look::Plain).small().show(ui).clicked()
            {
                self.session.edit(Edit::Unshare(slot));
            }
        }
    }

    /// For an object that has a `shader` itself: a switch to change the others with that shader too.
    /// Gives the objects to write to.
    fn together(&mut self, ui: &mut Ui, object: Part) -> Vec<Part> {
        let parts = self.scene.sharing_shader(object);
        if parts.len() < 2 {
            return vec![object];
        }
        let rect = widgets::row(ui, CONTROL_HEIGHT);
        let name = self.session.say(Words::Together { count: parts.len() });
        let at = (Align2::LEFT_CENTER, rect.left_center() + vec2(5.0 * GRID, 0.0));
        widgets::line(ui, at, &name, theme::SMALL, palette(ui).muted, rect.width() - 5.0 * GRID);
        self.selection.alone ^= Slot { rect, id: Id::unique("together"), name: &name }
            .switch(ui, !self.selection.alone)
            .is_some();
        if self.selection.alone { vec![object] } else { parts }
    }
}
