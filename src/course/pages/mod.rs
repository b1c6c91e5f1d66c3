//! The course as plain HTML, for screen readers, search engines and machines with no GPU.
//!
//! `whypixel pages` writes them, and `web/publish` adds them to the site.

mod guide;
mod html;
mod lesson;
#[cfg(test)]
mod tests;

use glam::UVec2;
use html::{Html, element, join, link, tag, text};
use strum::VariantArray;

use crate::base::diagnostic::Diagnostic;
use crate::base::files::{Files, fingerprint};
use crate::base::text::{Lang, Wording};
use crate::course::lesson::{Course, Figure, Listing, Track};
use crate::course::place::StepPlace;
use crate::course::route::{GuidePage, Route};
use crate::course::text::guide::Guide;
use crate::course::text::navigation::{Home, Nav};
use crate::course::text::pages::Words;

pub const PICTURE_SIZE: UVec2 = UVec2::new(480, 300);

pub fn picture_path(course: &Course, place: StepPlace) -> String {
    let lesson = &course.lessons[place.lesson];
    format!("pictures/{}.{}.jpg", lesson.id, lesson.steps[place.step].id.value)
}

/// An image of the prose is named by its content, so a server takes it for nothing but an image.
pub fn figure_path(figure: &Figure) -> String {
    let extension = if figure.bytes.starts_with(b"\x89PNG") { "png" } else { "jpg" };
    format!("pictures/{}.{extension}", fingerprint(&figure.bytes))
}

/// Each page's path and text.
pub fn pages(course: &Course, fresh: &Files) -> Result<Vec<(String, String)>, Diagnostic> {
    let mut pages = Vec::new();
    for &lang in Lang::VARIANTS {
        let site = Site { course, fresh, lang };
        let mut of_language =
            vec![site.index(), site.symptoms(), site.reference(), site.glossary()];
        for lesson in 0..course.lessons.len() {
            of_language.push(site.lesson(lesson)?);
        }
        let path = |page: &Page| format!("{}/{}.html", <&str>::from(lang), page.name);
        pages.extend(of_language.into_iter().map(|page| (path(&page), site.document(page))));
    }
    Ok(pages)
}

struct Page {
    /// Its file's, in every language.
    name: String,
    title: String,
    summary: String,
    live: Route,
    body: Html,
}

/// The pages of one language.
struct Site<'a> {
    course: &'a Course,
    fresh: &'a Files,
    lang: Lang,
}

impl Site<'_> {
    fn say(&self, words: impl Wording) -> Html {
        html::marked(&words.word(self.lang))
    }

    fn live_address(&self, route: Route) -> String {
        format!("../../index.html?lang={}{}", <&str>::from(self.lang), route.address(self.course))
    }

    fn address(&self, place: StepPlace) -> String {
        let lesson = &self.course.lessons[place.lesson];
        format!("{}.html#{}", lesson.id, lesson.steps[place.step].id.value)
    }

    fn document(&self, page: Page) -> String {
        let other = if self.lang == Lang::En { Lang::Zh } else { Lang::En };
        let translation = format!("../{}/{}.html", <&str>::from(other), page.name);
        let about = [("href", &*translation), ("hreflang", other.tag()), ("lang", other.tag())];
        let head = [
            html::void("meta", &[("charset", "utf-8")]),
            html::void("meta", &[("name", "viewport"), ("content", "width=device-width")]),
            html::void("meta", &[("name", "description"), ("content", &page.summary)]),
            tag("title", text(&format!("{} · whypixel", page.title))),
            html::void("link", &[("rel", "icon"), ("href", "../../icon.svg")]),
            html::void("link", &[("rel", "stylesheet"), ("href", "../../pages.css")]),
        ];
        let links = [
            link("index.html", self.say(Nav::Home)),
            link("symptoms.html", self.say(Guide::Symptoms)),
            link("reference.html", self.say(Guide::Reference)),
            link("glossary.html", self.say(Guide::Glossary)),
            link(&self.live_address(page.live), self.say(Words::OpenApp)),
            element("a", &about, self.say(Nav::OtherLanguage)),
        ];
        let main = [tag("h1", text(&page.title)), tag("p", text(&page.summary)), page.body];
        let body = join([tag("nav", join(links)), tag("main", join(main))]);
        let whole = join([tag("head", join(head)), tag("body", body)]);
        format!("<!doctype html>\n{}", element("html", &[("lang", self.lang.tag())], whole))
    }

    fn index(&self) -> Page {
        let main = self.course.on_track(Track::Main);
        let listings = self.course.by_group();
        let mut body = Vec::new();
        if !main.is_empty() {
            body.extend([tag("h2", self.say(Home::MainPath)), self.cards("ol", &main)]);
        }
        for Listing { group, lessons } in listings {
            let title = group.map_or_else(|| self.say(Home::More), |group| self.say(&group.title));
            let summary = group.and_then(|group| group.summary.as_ref());
            body.push(tag("h2", title));
            body.extend(summary.map(|summary| tag("p", self.say(summary))));
            body.push(self.cards("ul", &lessons));
        }
        Page {
            name: "index".into(),
            title: Home::Title.word(self.lang),
            summary: Words::About.word(self.lang),
            live: Route::Home,
            body: join(body),
        }
    }

    /// `list` is the tag of the list that holds them.
    fn cards(&self, list: &'static str, lessons: &[usize]) -> Html {
        let card = |&index: &usize| {
            let lesson = &self.course.lessons[index];
            let prose = lesson.prose(self.lang);
            let heading = prose.topic.as_ref().unwrap_or(&prose.title);
            let heading = tag("h3", link(&format!("{}.html", lesson.id), text(heading)));
            let title = prose.topic.iter().map(|_| tag("p", tag("em", text(&prose.title))));
            let cover = self.picture(StepPlace { lesson: index, step: lesson.cover });
            tag("li", join([cover, heading, join(title), tag("p", text(&prose.summary))]))
        };
        element(list, &[("class", "cards")], join(lessons.iter().map(card)))
    }

    fn guide_page(&self, name: &str, words: [Guide; 2], live: GuidePage, body: Html) -> Page {
        let [title, summary] = words.map(|words| words.word(self.lang));
        Page { name: name.into(), title, summary, live: Route::Guide(live), body }
    }
}
