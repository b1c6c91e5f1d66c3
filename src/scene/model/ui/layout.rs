//! Places the canvases that fill a picture, and the elements that are anchored in them. They depend
//! on its size and on their camera, so this is done for each frame, after any camera has moved.

use glam::{Mat4, Quat, UVec2, Vec2, Vec3, vec2};

use super::{Canvas, CanvasFit, CanvasPlace, MaskKind, Placed, RectClip};
use crate::scene::rewrite::Part;
use crate::scene::{Camera, Scene};

/// What a canvas of constant pixel size takes for the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum PixelScreen {
    #[default]
    Picture,
    /// One of the picture's shape that is this many pixels high.
    High(f32),
    /// The least that holds the canvas's `size`, as when Unity's Game view scales a fixed resolution.
    Fitted,
}

impl Canvas {
    /// The size of one of its units, on a picture that is `extent` wide and high.
    fn scale(&self, extent: Vec2, screen: PixelScreen) -> Vec2 {
        let stretched = extent / self.size;
        Vec2::splat(match (self.fit, screen) {
            (CanvasFit::Stretch, _) => return stretched,
            (CanvasFit::Pixels, PixelScreen::High(pixels)) => self.scale_factor * extent.y / pixels,
            (CanvasFit::Expand | CanvasFit::Pixels, _) => stretched.min_element(),
            (CanvasFit::Shrink, _) => stretched.max_element(),
            (CanvasFit::Match, _) => stretched.x * (stretched.y / stretched.x).powf(self.matching),
        })
    }

    /// Its matrix, and the picture's size in its units.
    fn filling(&self, extent: Vec2, screen: PixelScreen, pose: (Quat, Vec3)) -> (Mat4, Vec2) {
        let scale = self.scale(extent, screen);
        let to_world = Mat4::from_scale_rotation_translation(scale.extend(scale.y), pose.0, pose.1);
        (to_world, if self.fit == CanvasFit::Stretch { self.size } else { extent / scale })
    }
}

impl Scene {
    /// Gives every canvas, with its elements, its place for a screen of this size.
    pub fn lay_out_canvases(&mut self, screen: UVec2) {
        if self.pixel_screen == PixelScreen::Picture {
            self.pixel_screen = PixelScreen::High(screen.y as f32);
        }
        let (placed, sizes): (Vec<_>, Vec<_>) =
            self.canvases.iter().map(|canvas| self.place_canvas(canvas, screen.as_vec2())).unzip();
        self.place_elements(&sizes);
        for (canvas, to_world) in self.canvases.iter().zip(&placed) {
            self.game_objects[canvas.game_object].to_world = *to_world;
        }
        for element in &self.ui {
            let centre = element.rect.min.midpoint(element.rect.max).extend(0.0);
            self.game_objects[element.game_object].to_world =
                placed[element.canvas] * Mat4::from_translation(centre);
        }
        for object in &mut self.objects {
            if let Some(draw) = object.ui() {
                object.to_world = placed[draw.canvas];
            }
        }
        for group in &mut self.sorting_groups {
            let canvas = match group.entry {
                Part::Canvas(canvas) => canvas,
                Part::Ui(element) => self.ui[element].canvas,
                _ => continue,
            };
            group.position = placed[canvas].w_axis.truncate();
        }
    }

    fn place_canvas(&self, canvas: &Canvas, screen: Vec2) -> (Mat4, Vec2) {
        match canvas.place {
            CanvasPlace::Overlay => {
                let pose = (Quat::IDENTITY, (screen / 2.0).extend(0.0));
                canvas.filling(screen, self.pixel_screen, pose)
            }
            CanvasPlace::Camera { camera, plane_distance } => {
                let Camera { lens, position, rotation, target, .. } = self.cameras[camera];
                let target = target.map(|target| self.render_textures[target].size.as_vec2());
                let pixels = target.map_or(self.pixel_screen, |size| PixelScreen::High(size.y));
                let picture = target.unwrap_or(screen);
                let extent = vec2(picture.x / picture.y, 1.0) * lens.height_at(plane_distance);
                let centre = position + rotation * Vec3::Z * plane_distance;
                canvas.filling(extent, pixels, (rotation, centre))
            }
            CanvasPlace::World => (self.game_objects[canvas.game_object].to_world, canvas.size),
        }
    }

    /// Gives each element its rectangle, its clip and its mesh, on canvases of these sizes.
    pub(in crate::scene) fn place_elements(&mut self, sizes: &[Vec2]) {
        // Unlike an element's own, these reach the children of one that is not maskable.
        let mut clips = vec![None; self.ui.len()];
        for (canvas, size) in self.canvases.iter().zip(sizes) {
            for &index in canvas.downward.iter() {
                let parent = self.ui[index].parent;
                let around = parent.map_or(Placed::canvas(*size), |parent| self.ui[parent].placed);
                let masker = parent.filter(|_| !self.ui[index].overrides_sorting);
                clips[index] = masker.and_then(|parent| self.clip_under(parent, clips[parent]));
                let element = &mut self.ui[index];
                element.placed = element.transform.within(&around);
                element.rect = element.placed.bounds();
                element.masking.clip = clips[index].filter(|_| element.masking.is_maskable);
            }
        }
        for object in &mut self.objects {
            let Some(element) = object.ui().map(|draw| &mut self.ui[draw.element]) else {
                continue;
            };
            let Some(graphic) = &element.graphic else { continue };
            let mesh = graphic.mesh(element.placed, element.transform.pivot);
            element.has_area = mesh.is_some();
            if let Some(mesh) = mesh {
                object.mesh = mesh;
            }
        }
    }

    /// The clip of an element's children, given that of the masks above it.
    fn clip_under(&self, element: usize, outer: Option<RectClip>) -> Option<RectClip> {
        let masking = &self.ui[element].masking;
        if masking.kind != MaskKind::Rect {
            return outer;
        }
        let own = self.ui[element].placed.clip_rect(masking.padding);
        let rect = outer.map_or(own, |outer| outer.rect.shared_with(own));
        Some(RectClip { mask: element, rect, softness: masking.softness })
    }
}
