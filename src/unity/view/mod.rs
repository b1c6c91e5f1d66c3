//! Cameras, lights, the scene's settings and URP's.

mod cameras;
mod environment;
mod features;
mod lens;
mod light_color;
mod light_shadows;
mod lights;
mod quality;
mod setup;
mod source;
mod urp;
mod viewport;

pub use self::environment::is_baked;
pub use self::setup::main_camera;
use self::setup::{Camera, Setup};
use super::assets::Assets;
use super::context::Context;
use super::settings::scripts;
use super::yaml::Class;

/// A camera's and a light's entry has its GameObject's name. Tells whether any camera's
/// picture reaches the screen.
pub fn convert(cx: &mut Context, assets: &mut Assets) -> bool {
    let setup = Setup::new(cx);
    cameras::convert(cx, assets, &setup);
    lights::convert(cx, &setup);
    environment::convert(cx, assets, &setup);
    quality::convert(cx, &setup);
    if setup.is_urp() {
        urp::convert(cx, &setup);
        features::convert(cx, assets, &setup);
    }
    claim(cx);
    setup.main().is_some_and(Camera::is_on_screen)
}

/// A Volume does nothing unless a camera asks for post-processing, and that camera has the note.
fn claim(cx: &mut Context) {
    use scripts::*;
    let known = [URP_CAMERA, URP_LIGHT, HDRP_CAMERA, HDRP_LIGHT, LIGHT_2D, VOLUME];
    for component in cx.hierarchy.game_objects.iter().flat_map(|it| &it.components) {
        if matches!(component.class, Class::Camera | Class::Light | Class::Skybox)
            || guid_of(component).is_some_and(|guid| known.contains(&guid))
        {
            cx.claim(component);
        }
    }
}
