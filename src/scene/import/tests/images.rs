use std::io::Cursor;

use ::image::{ImageFormat, RgbImage, RgbaImage};

use super::*;

pub fn encoded(width: u32, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    RgbaImage::from_fn(width, 2, |x, y| [x as u8, y as u8, 0, 9].into())
        .write_to(&mut bytes, format)
        .unwrap();
    bytes.into_inner()
}

#[test]
fn images_come_bottom_row_first_and_are_bounded() {
    for (name, format) in [("a.png", ImageFormat::Png), ("a.TGA", ImageFormat::Tga)] {
        let texels = import(texture, name, &encoded(2, format)).unwrap().texels;
        assert_eq!(texels, [[0, 1, 0, 9], [1, 1, 0, 9], [0, 0, 0, 9], [1, 0, 0, 9]]);
        assert_eq!(
            import(texture, name, &encoded(4097, format)),
            Err(Limit::ImageSize { most: 4096 }.into())
        );
        assert!(matches!(import(texture, name, b"hello"), Err(Fault::Damaged(_))));
    }
}

#[test]
fn an_image_is_known_by_its_content() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Tga] {
        let mut bytes = Cursor::new(Vec::new());
        RgbImage::new(3, 2).write_to(&mut bytes, format).unwrap();
        for name in ["a.png", "a.jpg", "a.tga", "a.jfif", "a.bytes"] {
            let black = import(texture, name, bytes.get_ref()).unwrap();
            assert_eq!(black.texels, [[0, 0, 0, 255]; 6], "{format:?} as {name}");
        }
    }
    let webp = import(texture, "a.png", b"RIFF\0\0\0\0WEBPVP8 ");
    assert_eq!(webp, Err(Unread::OtherImage { format: "WEBP".into() }.into()));
    assert_eq!(import(texture, "a.png", b"<html>"), Err(Damage::NotAnImage.into()));
    assert_eq!(import(texture, "a.psd", b"8BPS"), Err(Unread::ImageFormat.into()));
}
