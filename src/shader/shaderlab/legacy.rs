//! Fixed-function commands. They matter only to a pass with no program.

use strum::{EnumString, VariantNames};

use super::Compare;
use super::combiner::{self, TextureStage};
use super::commands::{Argument, Given};
use super::cursor::{Cursor, Result};
use super::keyword::Keyword;
use super::parse_state::{argument, given};
use crate::base::diagnostic::Spanned;

/// Each command is `None` unless it is written.
#[derive(Clone, Debug, Default)]
pub struct FixedFunction {
    pub color: Option<FixedColor>,
    pub lighting: Option<bool>,
    pub separate_specular: Option<bool>,
    pub color_material: Option<ColorMaterial>,
    pub material: Option<FixedMaterial>,
    /// Whether `BindChannels` passes the mesh's colour on.
    pub binds_color: Option<bool>,
    pub fog: Option<FixedFog>,
    /// The comparison that keeps a fragment, and what its alpha is compared with.
    pub alpha_test: Option<Spanned<(Compare, Argument<f32>)>>,
    pub stages: Vec<TextureStage>,
}

/// A colour property, or four channels, each of which may be a number property.
pub type FixedColor = Argument<Box<[Argument<f32>; 4]>>;

/// The colours of the material that the mesh's own colour replaces.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, VariantNames)]
#[strum(ascii_case_insensitive)]
pub enum ColorMaterial {
    AmbientAndDiffuse,
    Emission,
}

#[derive(Clone, Debug, Default)]
pub struct FixedMaterial {
    pub diffuse: Option<FixedColor>,
    pub ambient: Option<FixedColor>,
    pub specular: Option<FixedColor>,
    pub emission: Option<FixedColor>,
    pub shininess: Option<Argument<f32>>,
}

/// Since Unity 5 the scene decides the rest.
#[derive(Clone, Debug, Default)]
pub struct FixedFog {
    pub is_off: bool,
    pub color: Option<FixedColor>,
}

#[derive(EnumString, VariantNames)]
#[strum(ascii_case_insensitive)]
enum MaterialField {
    Diffuse,
    Ambient,
    Specular,
    Emission,
    Shininess,
}

#[derive(EnumString, VariantNames)]
#[strum(ascii_case_insensitive)]
enum FogField {
    Mode,
    Color,
    Density,
    Range,
}

#[derive(PartialEq, EnumString, VariantNames)]
#[strum(ascii_case_insensitive)]
enum FogMode {
    Off,
    Global,
    Linear,
    Exp,
    Exp2,
}

impl FixedFunction {
    /// Reads one command. False, with nothing read, if `keyword` begins none of these.
    pub(super) fn command(&mut self, cursor: &mut Cursor, keyword: Keyword) -> Result<bool> {
        match keyword {
            Keyword::Color => self.color = Some(given(cursor, color)?.value),
            Keyword::Lighting => self.lighting = Some(given(cursor, switch)?.value),
            Keyword::SeparateSpecular => {
                self.separate_specular = Some(given(cursor, switch)?.value)
            }
            Keyword::ColorMaterial => self.color_material = Some(given(cursor, word)?.value),
            Keyword::Material => self.material = Some(given(cursor, material)?.value),
            Keyword::BindChannels => self.binds_color = Some(given(cursor, binds_color)?.value),
            Keyword::Fog => self.fog = Some(given(cursor, fog)?.value),
            Keyword::SetTexture => self.stages.push(given(cursor, combiner::stage)?.value),
            Keyword::AlphaTest => {
                let Given { value, span, .. } = given(cursor, alpha_test)?;
                self.alpha_test = Some(Spanned { value, span });
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    pub(super) fn inherit(self, outer: &Self) -> Self {
        let outer = outer.clone();
        Self {
            color: self.color.or(outer.color),
            lighting: self.lighting.or(outer.lighting),
            separate_specular: self.separate_specular.or(outer.separate_specular),
            color_material: self.color_material.or(outer.color_material),
            material: self.material.or(outer.material),
            binds_color: self.binds_color.or(outer.binds_color),
            fog: self.fog.or(outer.fog),
            alpha_test: self.alpha_test.or(outer.alpha_test),
            stages: if self.stages.is_empty() { outer.stages } else { self.stages },
        }
    }

    pub fn is_lit(&self) -> bool {
        self.lighting == Some(true)
    }
}

/// Takes one of `T`'s words.
pub fn word<T: std::str::FromStr + VariantNames>(cursor: &mut Cursor) -> Result<T> {
    let value = cursor.peek().ok_or_else(|| cursor.expected_one_of(T::VARIANTS))?;
    cursor.take();
    Ok(value)
}

pub fn color(cursor: &mut Cursor) -> Result<FixedColor> {
    if let Some(name) = cursor.property_reference()? {
        return Ok(Argument::Property(name));
    }
    let channels =
        cursor.four(Argument::Literal(1.0), |cursor| match cursor.property_reference()? {
            Some(name) => Ok(Argument::Property(name)),
            None => cursor.number().map(Argument::Literal),
        });
    Ok(Argument::Literal(Box::new(channels?)))
}

/// The program is made once for every material, so a `[_Property]` counts as `On`.
fn switch(cursor: &mut Cursor) -> Result<bool> {
    Ok(!matches!(argument(cursor)?, Argument::Literal(false)))
}

fn material(cursor: &mut Cursor) -> Result<FixedMaterial> {
    let mut material = FixedMaterial::default();
    cursor.block(|cursor| {
        match word(cursor)? {
            MaterialField::Diffuse => material.diffuse = Some(color(cursor)?),
            MaterialField::Ambient => material.ambient = Some(color(cursor)?),
            MaterialField::Specular => material.specular = Some(color(cursor)?),
            MaterialField::Emission => material.emission = Some(color(cursor)?),
            MaterialField::Shininess => material.shininess = Some(argument(cursor)?),
        }
        Ok(())
    })?;
    Ok(material)
}

fn binds_color(cursor: &mut Cursor) -> Result<bool> {
    let mut found = false;
    cursor.block(|cursor| {
        if !cursor.eat_word("Bind") {
            return Err(cursor.expected_one_of(&["Bind"]));
        }
        found |= cursor.string()?.value.eq_ignore_ascii_case("Color");
        cursor.mark(',')?;
        cursor.name().map(drop)
    })?;
    Ok(found)
}

fn fog(cursor: &mut Cursor) -> Result<FixedFog> {
    let mut fog = FixedFog::default();
    cursor.block(|cursor| {
        match word(cursor)? {
            FogField::Mode => fog.is_off = word::<FogMode>(cursor)? == FogMode::Off,
            FogField::Color => fog.color = Some(color(cursor)?),
            FogField::Density => drop(argument::<f32>(cursor)?),
            FogField::Range => {
                argument::<f32>(cursor)?;
                cursor.mark(',')?;
                argument::<f32>(cursor)?;
            }
        }
        Ok(())
    })?;
    Ok(fog)
}

fn alpha_test(cursor: &mut Cursor) -> Result<(Compare, Argument<f32>)> {
    let compare = match argument(cursor)? {
        Argument::Literal(compare) => compare,
        Argument::Property(_) => Compare::Always,
    };
    let has_reference = cursor.at('[') || cursor.peek::<f32>().is_some();
    Ok((compare, if has_reference { argument(cursor)? } else { Argument::Literal(0.0) }))
}
