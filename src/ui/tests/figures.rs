//! Images in a lesson's prose.

use std::io::Cursor;

use eframe::egui::accesskit::Role;
use egui_kittest::kittest::Queryable;

use super::Window;
use crate::base::text::Lang;
use crate::ui::host::desktop;
use crate::work::opening::Opening;
use crate::work::store::Store;

const COURSE: &[u8] = include_bytes!("../../../tests/stored/course-1/course.zip");
const WORDS: &str = "Seen from above, the glass stands between the camera and the wall.";

/// The stored course's first step, with another file as its image.
fn showing(image: &[u8]) -> (Window, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    zip::ZipArchive::new(Cursor::new(COURSE)).unwrap().extract(folder.path()).unwrap();
    std::fs::write(folder.path().join("glass/plan.png"), image).unwrap();
    let opening = Opening::Folder(folder.path().join("glass"));
    let launch = desktop::launch(Some(&opening), Store::in_memory(), Lang::En);
    let mut window = Window::launch([1093.0, 520.0], 1.0, launch, Some(&opening));
    window.settle();
    (window, folder)
}

#[test]
fn an_image_is_named_by_its_words_and_keeps_its_shape_inside_the_column() {
    let mut png = Cursor::new(Vec::new());
    image::RgbImage::new(1200, 400).write_to(&mut png, image::ImageFormat::Png).unwrap();
    let (window, _folder) = showing(png.get_ref());
    let rect = window.0.get_by_role_and_label(Role::Image, WORDS).rect();
    // Layout rounds to a pixel.
    assert!((rect.height() - rect.width() / 3.0).abs() <= 1.0, "{rect:?}");
    // The scene takes at least 45% of the width.
    assert!(rect.width() > 200.0 && rect.right() < 0.55 * 1093.0, "{rect:?}");
}

#[test]
fn an_image_that_cannot_be_decoded_leaves_its_words_and_the_cause() {
    let text = showing(b"GIF89a").0.text();
    assert!(text.contains(WORDS) && text.contains("is not a PNG or JPEG image"), "{text}");
}
