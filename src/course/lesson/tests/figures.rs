//! Images in the prose, and what must never become markup.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, ImageFormat, Rgb, RgbImage};

use super::*;
use crate::course::pages::{figure_path, pages};

fn png(width: u32, height: u32) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    RgbImage::new(width, height).write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

fn saying(markdown: &str) -> Files {
    let mut files = edited(example(), "en.md", "yet the", markdown);
    files.insert(path("a plan.png"), png(2, 1));
    files
}

fn decoded(bytes: &[u8]) -> Result<image::DynamicImage, Diagnostic> {
    let mut files = saying("![A plan](b.png)");
    files.insert(path("b.png"), bytes);
    figure_pixels(lesson(&files).figures().next().unwrap())
}

#[test]
fn an_image_has_its_words_as_plain_text_and_its_file() {
    for address in ["<a plan.png>", "a%20plan.png", "../glass/a%20plan.png \"Title\""] {
        let lesson = lesson(&saying(&format!("![A *small*\n`plan`]({address})")));
        let [figure] = lesson.figures().collect::<Vec<_>>()[..] else { panic!("{address}") };
        assert_eq!((&*figure.alt, &figure.path), ("A small plan", &path("a plan.png")));
    }
}

#[test]
fn an_image_that_is_missing_remote_or_undescribed_is_an_error() {
    for (markdown, says) in [
        ("![A](gone.png)", "no file `glass/gone.png`"),
        ("![ ](<a plan.png>)", "alt text"),
        ("![A](https://example.com/a.png)", "Nothing is fetched"),
        ("![A](//example.com/a.png)", "Nothing is fetched"),
        ("![A](data:image/png;base64,AAAA)", "Nothing is fetched"),
        ("![A](file:///a.png)", "Nothing is fetched"),
        ("![A](%2Fhome/a.png)", "Nothing is fetched"),
        ("![A]()", "Nothing is fetched"),
    ] {
        assert_error(&load(&saying(markdown)).1, markdown, says);
    }
    let mut files = saying("![A](b.png)");
    files.insert(path("b.png"), vec![0; (16 << 20) + 1]);
    assert_error(&load(&files).1, "b.png", "larger than 16 MB");
}

#[test]
fn an_image_that_cannot_be_shown_is_an_error_at_its_line() {
    let whole = png(64, 64);
    for (bytes, says) in [
        (&b"<svg onload='alert(1)'/>"[..], "not a PNG or JPEG"),
        (&whole[..whole.len() / 2], "damaged"),
        (&png(4097, 1), "more than 4096 pixels"),
    ] {
        assert_error(&[decoded(bytes).unwrap_err()], "b.png", says);
    }
}

#[test]
fn a_photo_is_turned_as_its_exif_data_says() {
    let white_left = RgbImage::from_fn(32, 16, |x, _| Rgb([if x < 16 { 255 } else { 0 }; 3]));
    // One entry: the tag 0x0112, a short, with the value 6, which is a quarter turn clockwise.
    let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let mut jpeg = Vec::new();
    let mut encoder = JpegEncoder::new(&mut jpeg);
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    encoder.encode_image(&white_left).unwrap();
    let image = decoded(&jpeg).unwrap().into_luma8();
    assert_eq!(image.dimensions(), (16, 32));
    assert!(image[(8, 4)][0] > 127 && image[(8, 28)][0] < 127);
}

#[test]
fn only_an_https_link_leads_out_of_a_lesson() {
    for link in [
        "[a](javascript:alert(1))",
        "[a](JavaScript:alert(1))",
        "[a](java&#115;cript:alert(1))",
        "<javascript:alert(1)>",
        "[a](data:text/html,x)",
        "[a](file:///etc/hosts)",
        "[a](https:javascript:x)",
        "[a](//example.com)",
    ] {
        assert_error(&load(&saying(link)).1, link, "invalid-prose");
    }
}

#[test]
fn none_of_a_lessons_words_become_markup_in_its_pages() {
    const MARKUP: &str = "<img src=x onerror=y>";
    let prose = format!(
        "{MARKUP} ![\"{MARKUP}](<a plan.png>) [{MARKUP}](https://example.com/\"onclick=\"y) \
         [{MARKUP} | b](control:zwrite '{MARKUP}')\n\n<script>\nalert(1)\n</script>\n\n\
         | {MARKUP} |\n|---|\n| `{MARKUP}` |\n\n```\"><script>\n</pre>{MARKUP}\n```\n\n"
    );
    let mut files = saying(&prose);
    for words in [
        "# Glass",
        "### ZWrite",
        "Why a",
        "1. Glass over",
        "1. Which test",
        "- The wall is drawn behind",
    ] {
        files = edited(files, "en.md", words, &format!("{words} \"{MARKUP}"));
    }
    let group = format!("track = 'deeper'\ngroup = {{ en = '{MARKUP}' }}");
    let files = edited(files, "lesson.toml", "track = \"main\"", &group);
    let course = Course { lessons: vec![lesson(&files).into()] };
    let pages = pages(&course, &files).unwrap();
    for (path, page) in &pages {
        let is_live = ["<img src=x", "<script", "\"onclick"].map(|markup| page.contains(markup));
        assert_eq!(is_live, [false; 3], "{path}");
    }
    let source = figure_path(course.lessons[0].figures().next().unwrap());
    let image = format!("<img src=\"../{source}\" alt=\"&quot;&lt;img src=x onerror=y&gt;\"");
    assert!(pages.iter().any(|(path, page)| path == "en/glass.html" && page.contains(&image)));
}
