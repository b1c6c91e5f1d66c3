//! The Add menu: a few groups of buttons, all in view, with the kit's many props at the end.

use eframe::egui::{self, Align2, Response, Ui, vec2};
use strum::VariantNames;

use super::Panel;
use crate::base::text::{Text, Wording};
use crate::scene::{LightKind, Primitive, kit};
use crate::shader::shaderlab::Pipeline;
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::theme::{self, GRID, palette};
use crate::ui::widgets::{self, Button, Look, menu};
use crate::work::sandbox::scene_fields::files_of;
use crate::work::sandbox::{Addition, Edit, Element, FileKind};
use crate::work::text::adding::{Adding, Brings};
use crate::work::text::sandbox::Words;

const WIDTH: f32 = 46.0 * GRID;
const TALLEST: f32 = 50.0 * GRID;

struct Offer {
    label: Text,
    /// What comes with it, if its label does not say.
    hint: Option<Brings>,
    addition: Addition,
}

fn offer(label: impl Wording + 'static, hint: Brings, addition: Addition) -> Offer {
    Offer { label: Text::new(label), hint: Some(hint), addition }
}

fn meshes(names: impl Iterator<Item = impl Into<String>>) -> Vec<Offer> {
    let object = |mesh: String| Offer {
        label: Text::new(mesh.clone()),
        hint: None,
        addition: Addition::Object { mesh },
    };
    names.map(Into::into).map(object).collect()
}

fn lights() -> Vec<Offer> {
    let light = |kind: &&str| {
        let addition = Addition::Light(kind.parse().ok()?);
        Some(Offer { label: Text::new(kind.to_string()), hint: None, addition })
    };
    LightKind::VARIANTS.iter().filter_map(light).collect()
}

impl Panel<'_> {
    pub fn add_menu(&mut self, ui: &mut Ui) {
        let label = self.session.say(Words::Add);
        let button = Button::new(label, Look::Quiet).before(Icon::Plus).small().show(ui);
        let picked = menu::popup(&button, |ui| {
            let window = ui.content_rect();
            ui.set_width(WIDTH.min(window.width() - 4.0 * GRID));
            let height = TALLEST.min(window.height() * 0.62);
            let area = egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            area.content_margin(GRID / 2.0).show(ui, |ui| self.groups(ui, &button)).inner
        });
        if let Some(addition) = picked {
            self.session.edit(Edit::Add(addition));
        }
    }

    fn groups(&self, ui: &mut Ui, button: &Response) -> Option<Addition> {
        ui.spacing_mut().item_spacing = vec2(GRID, GRID) / 2.0;
        let mut picked = None;
        for (heading, offers) in self.offers() {
            let row = widgets::row(ui, theme::SMALL.line + GRID / 2.0);
            let at = (Align2::LEFT_BOTTOM, row.left_bottom());
            let heading = self.session.say(heading);
            widgets::label(ui, at, &heading, theme::SMALL, palette(ui).muted, row.width());
            ui.horizontal_wrapped(|ui| {
                for offer in offers {
                    picked = self.offer(ui, button, offer).or(picked.take());
                }
            });
        }
        picked
    }

    fn offer(&self, ui: &mut Ui, button: &Response, offer: Offer) -> Option<Addition> {
        let mut response = Button::new(self.session.say(offer.label), Look::Plain).small().show(ui);
        if let Some(hint) = offer.hint {
            response = response.on_hover_text(self.session.say(hint));
        }
        if response.clicked() {
            ui.close();
            if response.has_focus() {
                button.request_focus();
            }
            return Some(offer.addition);
        }
        // It was opened from the keyboard, which now moves to its first button.
        if button.has_focus() && !ui.is_sizing_pass() && !ui.will_parent_close() {
            response.request_focus();
        }
        None
    }

    fn offers(&self) -> [(Adding, Vec<Offer>); 6] {
        let users = files_of(FileKind::Mesh, self.scene, &self.document.all_files());
        let primitives = Primitive::SHAPES.iter().map(|name| name.to_string());
        let is_urp = self.scene.pipeline == Pipeline::Urp;
        let camera = if is_urp { Adding::OverlayCamera } else { Adding::Camera };
        let cameras = vec![
            offer(camera, Brings::Camera, Addition::Camera),
            offer(Adding::RenderTexture, Brings::RenderTexture, Addition::RenderTexture),
            offer(Adding::RenderObjects, Brings::RenderObjects, Addition::RenderObjects),
        ];
        let sprites = vec![
            offer(Adding::Sprite, Brings::Sprite, Addition::Sprite),
            offer(Adding::SpriteMask, Brings::SpriteMask, Addition::SpriteMask),
            offer(Adding::Particles, Brings::Particles, Addition::Particles),
            offer(Adding::SortingGroup, Brings::SortingGroup, Addition::SortingGroup),
            offer(Adding::SortingLayer, Brings::SortingLayer, Addition::SortingLayer),
        ];
        let element = |element| Addition::Element(element, self.selection.selected());
        let interface = vec![
            offer(Adding::Canvas, Brings::Canvas, Addition::Canvas),
            offer(Adding::Image, Brings::Image, element(Element::Image)),
            offer(Adding::Mask, Brings::Mask, element(Element::Mask)),
            offer(Adding::RectMask, Brings::RectMask, element(Element::RectMask)),
        ];
        [
            (Adding::Objects, meshes(users.into_iter().chain(primitives))),
            (Adding::Lights, lights()),
            (Adding::Cameras, cameras),
            (Adding::Sprites, sprites),
            (Adding::Interface, interface),
            (Adding::Props, meshes(kit::MESHES.iter().copied())),
        ]
    }
}
