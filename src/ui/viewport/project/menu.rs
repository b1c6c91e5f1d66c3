//! The menu of the sandbox's line. Each choice is an edit to the scene's text.

use eframe::egui::accesskit::HasPopup;
use eframe::egui::{
    Align2, Id, Key as Keyboard, Popup, PopupCloseBehavior, Rect, RectAlign, Response, Ui, vec2,
};

use crate::base::text::Text;
use crate::scene::rewrite::Part;
use crate::scene::schema::{AnyKey, Key, ValueType, camera, settings, urp};
use crate::scene::text::Label;
use crate::scene::{ColorSpace, DepthTextureSource, RenderingPath, Scene, UrpRendering};
use crate::shader::shaderlab::Pipeline;
use crate::ui::session::Session;
use crate::ui::text::project::{InForce, ProjectMenu};
use crate::ui::widgets::inputs::Slot;
use crate::ui::widgets::theme::{self, CONTROL_HEIGHT, GRID, palette};
use crate::ui::widgets::{self, Segmented, access};
use crate::work::sandbox::Edit;

const WIDTH: f32 = 44.0 * GRID;
const LABEL_WIDTH: f32 = 13.0 * GRID;

/// Opens from `line`, and stays open while settings are changed. Tells whether it is open.
pub(super) fn show(ui: &Ui, line: &Response, session: &mut Session, scene: &Scene) -> bool {
    let is_stacked = widgets::is_stacked(ui);
    let popup = Popup::menu(line).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    // It keeps off the picture where it can, so that each change is seen.
    let popup = popup.align(if is_stacked { RectAlign::BOTTOM_START } else { RectAlign::LEFT_END });
    let shown = popup.gap(GRID / 2.0).frame(super::card(&line.ctx)).show(|ui| {
        ui.set_width(WIDTH.min(ui.content_rect().width() - 7.0 * GRID));
        ui.spacing_mut().item_spacing.y = GRID / 2.0;
        widgets::menu::begin_popup(ui, line, HasPopup::Dialog);
        Menu { session, scene }.rows(ui, line);
    });
    access::set_popup(line, HasPopup::Dialog, shown.is_some());
    if shown.is_some() && line.ctx.input(|input| input.key_pressed(Keyboard::Escape)) {
        line.request_focus();
    }
    shown.is_some()
}

struct Menu<'a> {
    session: &'a mut Session,
    scene: &'a Scene,
}

impl Menu<'_> {
    fn rows(&mut self, ui: &mut Ui, line: &Response) {
        let scene = self.scene;
        self.pipeline(ui, line);
        if scene.pipeline == Pipeline::Urp {
            let paths = [
                (Text::new(InForce::ForwardPlus), UrpRendering::ForwardPlus),
                (Text::new(InForce::Forward), UrpRendering::Forward),
            ];
            self.choice(ui, Label::Path, urp::RENDERING, scene.urp.rendering, &paths);
        } else {
            let paths = [
                (Text::new(InForce::Forward), Some(RenderingPath::Forward)),
                (Text::new(InForce::Deferred), Some(RenderingPath::Deferred)),
                (Text::new(InForce::VertexLit), Some(RenderingPath::VertexLit)),
            ];
            let path = scene.camera().path.or(Some(RenderingPath::Forward));
            self.choice(ui, Label::Path, camera::PATH, path, &paths);
        }
        let spaces = [
            (Text::new(InForce::Linear), ColorSpace::Linear),
            (Text::new(InForce::Gamma), ColorSpace::Gamma),
        ];
        self.choice(
            ui,
            Label::ColorSpace,
            settings::COLOR_SPACE,
            scene.settings.color_space,
            &spaces,
        );
        if scene.pipeline == Pipeline::Urp {
            self.urp(ui);
        }
    }

    fn pipeline(&mut self, ui: &mut Ui, line: &Response) {
        let options = [
            (Text::new(ProjectMenu::Auto), None),
            (Text::new(InForce::Urp), Some(Pipeline::Urp)),
            (Text::new(InForce::BuiltIn), Some(Pipeline::BuiltIn)),
        ];
        let chosen = self.scene.camera().path.map(|_| self.scene.pipeline);
        let id = Id::unique("pipeline in force");
        if let Some(pipeline) =
            self.options(ui, id, Text::new(ProjectMenu::Pipeline), chosen, &options)
        {
            self.session.edit(Edit::Pipeline(pipeline));
        }
        // It was opened from the keyboard, which now moves into the menu.
        if line.has_focus() && !ui.is_sizing_pass() && !ui.will_parent_close() {
            let index = options.iter().position(|(_, option)| *option == chosen).unwrap_or(0);
            ui.memory_mut(|memory| memory.request_focus(id.with(index)));
        }
        let row = widgets::row(ui, theme::SMALL.line);
        let at = (Align2::LEFT_CENTER, row.left_center() + vec2(LABEL_WIDTH, 0.0));
        let note = self.session.say(ProjectMenu::AutoNote);
        widgets::label(ui, at, &note, theme::SMALL, palette(ui).muted, row.width() - LABEL_WIDTH);
    }

    fn urp(&mut self, ui: &mut Ui) {
        let now = &self.scene.urp;
        let sources = [
            (Text::new(ProjectMenu::Normals), DepthTextureSource::NormalsPrepass),
            (Text::new(ProjectMenu::Prepass), DepthTextureSource::Prepass),
            (Text::new(ProjectMenu::Copy), DepthTextureSource::Copy),
            (Text::new(ProjectMenu::Off), DepthTextureSource::Off),
        ];
        self.choice(ui, Label::DepthTexture, urp::DEPTH_TEXTURE, now.depth_texture, &sources);
        self.switch(ui, Label::DepthPriming, urp::DEPTH_PRIMING, now.depth_priming.is_some());
        self.switch(ui, Label::OpaqueTexture, urp::OPAQUE_TEXTURE, now.opaque_texture);
        self.switch(ui, Label::ConvertMaterials, urp::CONVERT_MATERIALS, now.convert_materials);
    }

    fn choice<T: ValueType<Range = ()> + Copy + PartialEq>(
        &mut self,
        ui: &mut Ui,
        label: Label,
        key: Key<T>,
        chosen: T,
        options: &[(Text, T)],
    ) {
        let id = Id::unique(("in force", key.name));
        if let Some(value) = self.options(ui, id, Text::new(label), chosen, options) {
            self.write(key, value);
        }
    }

    /// A row of options under a label. Gives the one that was picked, unless it holds already.
    fn options<T: Copy + PartialEq>(
        &self,
        ui: &mut Ui,
        id: Id,
        label: Text,
        chosen: T,
        options: &[(Text, T)],
    ) -> Option<T> {
        let names: Vec<_> =
            options.iter().map(|(name, _)| self.session.say(name.clone())).collect();
        let segmented = Segmented::new(ui, &names, ui.available_width() - LABEL_WIDTH);
        let row = widgets::row(ui, segmented.size().y);
        let at = (Align2::LEFT_CENTER, row.left_top() + vec2(0.0, CONTROL_HEIGHT / 2.0));
        let label = self.session.say(label);
        widgets::line(ui, at, &label, theme::SMALL, palette(ui).ink, LABEL_WIDTH);
        let index = options.iter().position(|(_, option)| *option == chosen);
        let picked =
            segmented.show(ui, row.left_top() + vec2(LABEL_WIDTH, 0.0), id, &label, index)?;
        Some(options[picked].1).filter(|picked| *picked != chosen)
    }

    fn switch(&mut self, ui: &mut Ui, label: Label, key: Key<bool>, is_on: bool) {
        let name = self.session.say(label);
        let row = widgets::row(ui, CONTROL_HEIGHT);
        let rect = Rect::from_min_max(row.right_top() - vec2(4.0 * GRID, 0.0), row.max);
        let at = (Align2::LEFT_CENTER, row.left_center());
        widgets::line(ui, at, &name, theme::SMALL, palette(ui).ink, row.width() - rect.width());
        let slot = Slot { rect, id: Id::unique(("in force", key.name)), name: &name };
        if let Some(is_on) = slot.switch(ui, is_on) {
            self.write(key, is_on);
        }
    }

    /// A default is not written, so that it goes on following the pipeline.
    fn write<T: ValueType<Range = ()> + PartialEq>(&mut self, key: Key<T>, value: T) {
        let is_default = value == key.default_on(self.scene.pipeline);
        self.session.edit(Edit::Set {
            parts: vec![Part::only(key.section()).unwrap_or(Part::Camera(self.scene.main_camera))],
            key: key.into(),
            value: value.to_toml(()).filter(|_| !is_default),
        });
    }
}
