//! Reads an Image, a Raw Image or a text, and writes its keys.

use std::rc::Rc;

use glam::{Vec2, Vec3, Vec4};
use strum::VariantArray;
use toml_edit::Value;

use super::components::{Kind, Part};
use super::fields::{choice, color, number, numbers, pair};
use super::scaler::{Scaler, length};
use super::texts::Text;
use crate::scene::literal::literal;
use crate::scene::schema::{AnyKey, ui};
use crate::scene::{Anchored, EffectKind, FillMethod, MOST_LETTERS};
use crate::unity::assets::Assets;
use crate::unity::context::{Context, Use};
use crate::unity::output::Entry;
use crate::unity::text::canvases::UiNote;
use crate::unity::textures::Sprite;
use crate::unity::yaml::UnityObject;

#[derive(Clone)]
pub struct Graphic {
    pub kind: Kind,
    pub component: Rc<UnityObject>,
    color: Vec4,
    /// What its control multiplies all its vertices' colours by.
    pub tint: Vec4,
    pub content: Content,
}

#[derive(Clone)]
pub enum Content {
    Image(Box<Image>),
    RawImage,
    Text(Text),
}

#[derive(Clone)]
pub struct Image {
    pub sprite: Option<Sprite>,
    pub kind: ImageType,
    pub fill_amount: f32,
    /// The canvas's.
    pixels_per_unit: f32,
}

#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum ImageType {
    Simple,
    Sliced,
    Tiled,
    Filled,
}

impl Graphic {
    /// `None` if the component is no graphic that can be drawn.
    pub fn read(
        Part { kind, component, .. }: &Part,
        object: &str,
        scaler: &Scaler,
        letters_left: &mut usize,
        cx: &mut Context,
        assets: &mut Assets,
    ) -> Option<Self> {
        let mut content = match kind {
            Kind::Image => {
                let used = Use { reference: &component["m_Sprite"], holder: component, object };
                Content::Image(
                    Image::read(component, assets.textures.sprite(cx, used), scaler).into(),
                )
            }
            Kind::RawImage => Content::RawImage,
            Kind::Text => Content::Text(Text::of_text(component)),
            Kind::TextMeshProUi => Content::Text(Text::of_text_mesh_pro(component, 1.0)),
            Kind::TextMeshPro => {
                let is_flat = component["m_isOrthographic"].flag() == Some(true);
                Content::Text(Text::of_text_mesh_pro(component, if is_flat { 1.0 } else { 0.1 }))
            }
            _ => return None,
        };
        if let Content::Text(text) = &mut content
            && text.take_from(letters_left)
        {
            cx.output.left_out(object, UiNote::ManyLetters { most: MOST_LETTERS });
        }
        let color = color(component["m_fontColor"].or(&component["m_Color"]));
        Some(Self { kind: *kind, component: component.clone(), color, tint: Vec4::ONE, content })
    }

    /// The size that it asks a layout for. `width` counts only for the height of a text.
    pub fn preferred(&self, axis: usize, width: f32) -> Option<f32> {
        match &self.content {
            Content::Image(image) => Some(image.preferred()[axis]),
            Content::RawImage => None,
            Content::Text(text) => Some(text.preferred(axis, width)),
        }
    }

    /// Whether it is a text of which no letter is seen in an element of this size.
    pub fn is_blank(&self, size: Vec2) -> bool {
        matches!(&self.content, Content::Text(text) if text.within(size).text.trim().is_empty())
    }

    /// How a text differs from Unity's.
    pub fn note(&self, size: Vec2) -> Option<UiNote> {
        let Content::Text(text) = &self.content else { return None };
        (!text.lettering.text.trim().is_empty()).then(|| match self.kind {
            _ if self.is_blank(size) => UiNote::NoRoomForText,
            Kind::Text => UiNote::Text,
            _ => UiNote::TextMeshPro,
        })
    }

    /// Where a text that has margins lies in its element.
    pub fn margins(&self) -> Option<Anchored> {
        let Content::Text(Text { margin, .. }) = self.content else { return None };
        let [left, top, right, bottom] = margin;
        (margin != [0.0; 4]).then(|| Anchored {
            position: Vec3::new(left - right, bottom - top, 0.0) / 2.0,
            size_delta: -Vec2::new(left + right, top + bottom),
            ..Anchored::STRETCHED
        })
    }

    /// `alpha` is that of the Canvas Groups.
    pub fn write_colors(&self, entry: &mut Entry, effect: Option<&Part>, alpha: f32) {
        let tint = self.tint.with_w(self.tint.w * alpha);
        let tinted = |color: Vec4| (color.saturate() * tint).saturate();
        entry.set(ui::COLOR, tinted(self.color));
        let Some(Part { kind, component, .. }) = effect else { return };
        let mut shade = Vec4::from(numbers(
            &component["m_EffectColor"],
            ["r", "g", "b", "a"],
            ui::EFFECT_COLOR.default().into(),
        ));
        if component["m_UseGraphicAlpha"].flag() != Some(false) {
            shade.w *= self.color.w.clamp(0.0, 1.0);
        }
        entry
            .set(
                ui::EFFECT,
                if *kind == Kind::Shadow { EffectKind::Shadow } else { EffectKind::Outline },
            )
            .set(ui::EFFECT_COLOR, tinted(shade))
            .set(
                ui::EFFECT_DISTANCE,
                pair(&component["m_EffectDistance"], ui::EFFECT_DISTANCE.default()),
            );
    }

    /// `size` is the element's.
    pub fn write(
        &self,
        entry: &mut Entry,
        size: Vec2,
        object: &str,
        cx: &mut Context,
        assets: &mut Assets,
    ) {
        let component = &*self.component;
        let used = |field| Use { reference: &component[field], holder: component, object };
        entry.set(ui::MASKABLE, component["m_Maskable"].flag() != Some(false));
        let sources: [(&dyn AnyKey, _); 4] = [
            (&ui::COLOR, "m_Color"),
            (&ui::MASKABLE, "m_Maskable"),
            (&ui::MATERIAL, "m_Material"),
            (&ui::IMAGE, "m_Sprite"),
        ];
        for (key, field) in sources {
            entry.comes_from(key, component.file_of(field));
        }
        // TextMeshPro's material is for a distance field, which the stand-in is not.
        if component["m_Material"].reference().is_some() && !self.kind.is_text_mesh_pro() {
            entry.set(ui::MATERIAL, Some(assets.material(cx, used("m_Material"))));
        }
        match &self.content {
            Content::Image(image) => image.write(entry, component),
            Content::RawImage => {
                if let Some(image) = assets.textures.texture(cx, used("m_Texture")) {
                    entry.put(&ui::IMAGE, image);
                }
                let sides = ["x", "y", "width", "height"];
                entry.set(
                    ui::UV_RECT,
                    numbers(&component["m_UVRect"], sides, ui::UV_RECT.default()),
                );
                entry.comes_from(&ui::IMAGE, component.file_of("m_Texture"));
            }
            Content::Text(text) => {
                let lettering = text.within(size);
                entry
                    .set(ui::TEXT, Some(lettering.text))
                    .set(ui::FONT_SIZE, lettering.font_size)
                    .set(ui::TEXT_ALIGNMENT, lettering.alignment)
                    .set(ui::TEXT_WRAPS, lettering.wraps);
            }
        }
    }
}

impl Image {
    fn read(image: &UnityObject, sprite: Option<Sprite>, scaler: &Scaler) -> Self {
        let kind = ImageType::VARIANTS.get(choice(&image["m_Type"], 0));
        Self {
            sprite,
            kind: kind.copied().unwrap_or(ImageType::Simple),
            fill_amount: number(&image["m_FillAmount"], 1.0).clamp(0.0, 1.0),
            pixels_per_unit: scaler.pixels_per_unit,
        }
    }

    fn units_per_texel(&self, sprite: &Sprite) -> f32 {
        self.pixels_per_unit / sprite.pixels_per_unit
    }

    fn preferred(&self) -> Vec2 {
        let Some(sprite) = &self.sprite else { return Vec2::ZERO };
        let texels = match self.kind {
            ImageType::Sliced | ImageType::Tiled => border_size(sprite.border),
            ImageType::Simple | ImageType::Filled => sprite.size,
        };
        texels * self.units_per_texel(sprite)
    }

    /// With no sprite it is one quad, whatever its type.
    fn write(&self, entry: &mut Entry, image: &UnityObject) {
        let Some(sprite) = &self.sprite else { return };
        entry.put(&ui::IMAGE, sprite.image.clone());
        // Rounding could carry it past the image's edge.
        if let Some(rect) = sprite.rect {
            entry.put(&ui::SPRITE_RECT, Value::from_iter(rect.map(literal)));
        }
        let flag = |field, default| image[field].flag().unwrap_or(default);
        if matches!(self.kind, ImageType::Sliced | ImageType::Tiled) {
            let multiplier = number(&image["m_PixelsPerUnitMultiplier"], 1.0).max(0.01);
            entry
                .set(ui::BORDER, fitting_border(sprite).into())
                .set(ui::BORDER_SCALE, length(self.units_per_texel(sprite) / multiplier))
                .set(ui::TILED, self.kind == ImageType::Tiled)
                .set(ui::FILL_CENTER, flag("m_FillCenter", true));
            return;
        }
        entry.set(ui::PRESERVE_ASPECT, flag("m_PreserveAspect", false) && !sprite.is_unknown);
        if self.kind == ImageType::Filled {
            let method = FillMethod::VARIANTS.get(choice(&image["m_FillMethod"], 4));
            entry
                .set(ui::FILL_AMOUNT, self.fill_amount)
                .set(ui::FILL_METHOD, method.copied().unwrap_or(FillMethod::Radial360))
                .set(ui::FILL_ORIGIN, (choice(&image["m_FillOrigin"], 0) % 4) as u32)
                .set(ui::FILL_CLOCKWISE, flag("m_FillClockwise", true));
        }
    }
}

fn border_size(border: Vec4) -> Vec2 {
    Vec2::new(border.x + border.z, border.y + border.w)
}

/// The sides of a border must not cross, even once they are rounded to six digits.
fn fitting_border(sprite: &Sprite) -> Vec4 {
    let border = sprite.border.max(Vec4::ZERO);
    let share = (sprite.size * 0.9999 / border_size(border)).min(Vec2::ONE);
    border * Vec4::from((share, share))
}
