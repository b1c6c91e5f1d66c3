//! Reads the keys of a Sprite Renderer and of a Sprite Mask.

use std::sync::Arc;

use glam::{BVec2, Vec2, Vec3, Vec4};

use super::{Imports, sorting, values};
use crate::base::diagnostic::{Diagnostic, Span, Spanned};
use crate::base::toml_reader::{FARTHEST, Table};
use crate::scene::schema::{Key, object};
use crate::scene::sprite_mesh::{self, MOST_SPRITE_TRIANGLES, SpriteShape};
use crate::scene::text::sprites::SpriteProblem;
use crate::scene::{
    DrawMode, Image, MaskEnd, MaskInteraction, Mesh, RendererKind, Scene, ShaderName, Sorting,
    Sprite, SpriteMask, UrpRenderer, Value,
};
use crate::shader::shaderlab::Pipeline;

pub const SPRITE_SHADER: &str = "Sprites/Default";
pub const MASK_SHADER: &str = "Sprites/Mask";
const URP_SPRITE_SHADER: &str = "Universal Render Pipeline/2D/Sprite-Unlit-Default";
const RENDERER_2D_SPRITE_SHADER: &str = "Universal Render Pipeline/2D/Sprite-Lit-Default";

/// An image, and the rectangle that shows it.
pub struct Cutout {
    image: Image,
    pub mesh: Arc<Mesh>,
    /// Where the image is named.
    pub span: Span,
}

/// The keys that sprites share with masks or with particles.
pub struct Shared {
    pixels_per_unit: f32,
    pivot: Vec2,
    rect: Option<Spanned<Option<[f32; 4]>>>,
    flip: BVec2,
    draw_mode: DrawMode,
    size: Option<Vec2>,
    border: Vec4,
    mesh: Option<Spanned<Option<String>>>,
    pub color: Vec4,
    pub mask_interaction: Option<Spanned<MaskInteraction>>,
}

impl Shared {
    pub fn read(table: &mut Table) -> Self {
        Self {
            pixels_per_unit: object::PIXELS_PER_UNIT.read(table),
            pivot: object::PIVOT.read(table),
            rect: object::SPRITE_RECT.spanned(table),
            flip: BVec2::new(object::FLIP_X.read(table), object::FLIP_Y.read(table)),
            draw_mode: object::DRAW_MODE.read(table),
            size: object::SPRITE_SIZE.read(table),
            border: object::SPRITE_BORDER.read(table).into(),
            mesh: object::SPRITE_MESH.spanned(table),
            // A vertex holds its colour in four bytes.
            color: object::COLOR.read(table).clamp(Vec4::ZERO, Vec4::ONE),
            mask_interaction: (object::MASK_INTERACTION.spanned(table))
                .filter(|written| written.value != MaskInteraction::None),
        }
    }

    /// `None` if `key` is absent or wrong.
    fn cutout(
        &self,
        key: Key<Option<String>>,
        table: &mut Table,
        imports: &mut Imports,
    ) -> Option<Cutout> {
        let Spanned { value, span } = values::sprite(table, key.name, imports)?;
        let Value::Texture(image) = value else {
            table.report(Diagnostic::error(SpriteProblem::NotAnImage { key: key.name }, span));
            return None;
        };
        let mut mesh = self.mesh(image.texture.size().as_vec2(), &span, table, imports)?;
        sprite_mesh::tint_and_flip(&mut mesh, self.color, self.flip);
        let reach = mesh.bounds.min.abs().max(mesh.bounds.max.abs());
        if !reach.cmple(Vec3::splat(FARTHEST)).all() {
            table.report(Diagnostic::error(SpriteProblem::TooLarge, span));
            return None;
        }
        Some(Cutout { image, mesh: Arc::new(mesh), span })
    }

    fn mesh(
        &self,
        image_size: Vec2,
        span: &Span,
        table: &mut Table,
        imports: &mut Imports,
    ) -> Option<Mesh> {
        let Self { pixels_per_unit, pivot, draw_mode, size, border, .. } = *self;
        let rect = rect_within(self.rect.as_ref(), image_size, table)?;
        let shape =
            SpriteShape { image_size, rect, pixels_per_unit, pivot, draw_mode, size, border };
        let mut imported = None;
        if let Some(Spanned { value: Some(name), span }) = &self.mesh {
            let path = span.source.path.sibling(name);
            let mesh = imports.assets.mesh(imports.files, &path);
            imported =
                Some(mesh.map_err(|fault| table.report(fault.at(&path, span.clone()))).ok()?);
        }
        // Once the scene is past its limit, no more meshes are made.
        let has_room = |imports: &Imports| imports.sprite_triangles <= MOST_SPRITE_TRIANGLES;
        let made = || imported.map_or_else(|| shape.mesh(), |mesh| Mesh::clone(&mesh));
        let mesh = has_room(imports).then(made);
        imports.sprite_triangles += mesh.as_ref().map_or(0, |mesh| mesh.triangles.len());
        if !has_room(imports) {
            let problem = SpriteProblem::ManyTriangles { most: MOST_SPRITE_TRIANGLES };
            table.report(Diagnostic::error(problem, span.clone()));
            return None;
        }
        mesh
    }
}

/// The bottom left corner and the size of a `sprite_rect`. `None` if it is wrong.
pub fn rect_within(
    written: Option<&Spanned<Option<[f32; 4]>>>,
    image_size: Vec2,
    table: &mut Table,
) -> Option<[Vec2; 2]> {
    let Some(Spanned { value: Some([left, bottom, width, height]), span }) = written else {
        return Some([Vec2::ZERO, image_size]);
    };
    let [start, size] = [Vec2::new(*left, *bottom), Vec2::new(*width, *height)];
    if size.min_element() > 0.0 && (start + size).cmple(image_size).all() {
        return Some([start, size]);
    }
    let problem = SpriteProblem::RectOutside { width: image_size.x, height: image_size.y };
    table.report(Diagnostic::error(problem, span.clone()));
    None
}

pub fn sprite(
    table: &mut Table,
    shared: &Shared,
    imports: &mut Imports,
) -> Option<(Cutout, RendererKind)> {
    let sort_point = object::SORT_POINT.read(table);
    let cutout = shared.cutout(object::SPRITE, table, imports)?;
    let sprite = Sprite {
        image: cutout.image.clone(),
        sort_point,
        mask_interaction: shared.mask_interaction.clone(),
        has_default_shader: !super::materials::names_shader(table),
    };
    Some((cutout, RendererKind::Sprite(Arc::new(sprite))))
}

/// A mask's two draws, each with its end of the range.
pub fn mask(
    table: &mut Table,
    shared: &Shared,
    imports: &mut Imports,
) -> Option<(Cutout, [(RendererKind, Sorting); 2])> {
    let alpha_cutoff = object::ALPHA_CUTOFF.read(table);
    let back = sorting::keys(table, object::MASK_BACK_LAYER, object::MASK_BACK_ORDER);
    let front = sorting::keys(table, object::MASK_FRONT_LAYER, object::MASK_FRONT_ORDER);
    let cutout = shared.cutout(object::SPRITE_MASK, table, imports)?;
    let mask = Arc::new(SpriteMask {
        image: cutout.image.clone(),
        alpha_cutoff,
        has_range: [&back, &front]
            .iter()
            .any(|end| end.layer_at.is_some() || end.order_at.is_some()),
        has_default_shader: !super::materials::names_shader(table),
        set_at: cutout.span.clone(),
    });
    let draw = |end| RendererKind::SpriteMask(mask.clone(), end);
    Some((cutout, [(draw(MaskEnd::Back), back), (draw(MaskEnd::Front), front)]))
}

/// Settles what depends on the settings: default materials, and ranges that hold nothing.
pub fn finish(scene: &mut Scene, root: &mut Table) {
    let default_shader = match (scene.pipeline, scene.urp.renderer) {
        (Pipeline::BuiltIn, _) => SPRITE_SHADER,
        (Pipeline::Urp, UrpRenderer::Universal) => URP_SPRITE_SHADER,
        (Pipeline::Urp, UrpRenderer::TwoD) => RENDERER_2D_SPRITE_SHADER,
    };
    let mut back = Sorting::default();
    for object in &mut scene.objects {
        match &object.renderer {
            RendererKind::Sprite(sprite) if sprite.has_default_shader => {
                object.shader.value = ShaderName::BuiltIn(default_shader.into());
            }
            RendererKind::SpriteMask(_, MaskEnd::Back) => back = object.sorting.clone(),
            RendererKind::SpriteMask(mask, MaskEnd::Front)
                if mask.has_range
                    && scene.settings.rank(&object.sorting) <= scene.settings.rank(&back) =>
            {
                root.report(Diagnostic::warning(SpriteProblem::EmptyRange, mask.set_at.clone()));
                // The mark must not be taken away before it is made.
                (object.sorting.layer, object.sorting.order) = (back.layer.clone(), back.order);
            }
            _ => {}
        }
    }
}
