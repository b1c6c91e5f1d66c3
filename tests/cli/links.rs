//! Every relative link, anchor and picture in the READMEs and the manual leads somewhere.

use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn pages() -> Vec<PathBuf> {
    let folders = [root().to_owned(), root().join("docs")];
    let entries = folders.iter().flat_map(|folder| folder.read_dir().unwrap());
    let files = entries.map(|entry| entry.unwrap().path());
    files.filter(|file| file.extension().is_some_and(|extension| extension == "md")).collect()
}

fn events(markdown: &str) -> Parser<'_> {
    Parser::new_ext(markdown, Options::ENABLE_TABLES)
}

/// GitHub's rule: lower case, with hyphens for spaces and no other punctuation but `_`.
fn anchor(heading: &str) -> String {
    let is_kept = |letter: &char| letter.is_alphanumeric() || ['-', '_'].contains(letter);
    heading.to_lowercase().replace(' ', "-").chars().filter(is_kept).collect()
}

fn anchors(markdown: &str) -> Vec<String> {
    let mut anchors = Vec::new();
    let mut heading = String::new();
    for event in events(markdown) {
        match event {
            Event::Start(Tag::Heading { .. }) => heading.clear(),
            Event::Text(text) | Event::Code(text) => heading.push_str(&text),
            Event::End(TagEnd::Heading(_)) => anchors.push(anchor(&heading)),
            _ => {}
        }
    }
    anchors
}

fn leads_somewhere(page: &Path, link: &str) -> bool {
    let (file, fragment) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.to_owned() } else { page.parent().unwrap().join(file) };
    if fragment.is_empty() {
        return target.exists();
    }
    std::fs::read_to_string(target).is_ok_and(|text| anchors(&text).iter().any(|it| it == fragment))
}

fn broken_links(page: &Path) -> Vec<String> {
    let markdown = std::fs::read_to_string(page).unwrap();
    let links = events(&markdown).filter_map(|event| match event {
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => Some(dest_url),
        _ => None,
    });
    let relative = links.filter(|link| !link.contains(':'));
    relative.filter(|link| !leads_somewhere(page, link)).map(|link| link.to_string()).collect()
}

#[test]
fn every_link_in_the_manual_leads_somewhere() {
    let pages = pages();
    assert!(pages.contains(&root().join("README.md")));
    let mut broken: Vec<_> = pages.iter().map(|page| (page, broken_links(page))).collect();
    broken.retain(|(_, links)| !links.is_empty());
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn a_missing_page_anchor_or_picture_is_noticed() {
    let folder = tempfile::TempDir::new().unwrap();
    let page = folder.path().join("page.md");
    let markdown = "# URP's `stack`\n\n[a](#urps-stack) [b](page.md#urps-stack) [c](https://x.test)\n\n\
                    [d](gone.md) [e](#gone) ![f](gone.png) `[g](code.md)`\n";
    std::fs::write(&page, markdown).unwrap();
    assert_eq!(broken_links(&page), ["gone.md", "#gone", "gone.png"]);
}
