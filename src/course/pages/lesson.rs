//! A lesson as one page. What the app reveals on a click lies in a `details` element here.

use super::html::{Html, element, join, link, tag, text, void};
use super::{PICTURE_SIZE, Page, Site, figure_path, picture_path};
use crate::base::diagnostic::Diagnostic;
use crate::base::files::{FilePath, Files};
use crate::base::text::{Text, Wording};
use crate::course::lesson::{
    Block, ControlKind, FinishedFile, Inline, Line, Link, PIPELINES, Run, Step,
};
use crate::course::place::StepPlace;
use crate::course::route::Route;
use crate::course::text::lesson::{Finished, Verdict};
use crate::course::text::navigation::{Nav, Task};
use crate::course::text::pages::Words;

fn run(run: &Run) -> Html {
    let tags = [(run.style.code, "code"), (run.style.emphasis, "em"), (run.style.strong, "strong")];
    tags.into_iter()
        .fold(text(&run.text), |html, (on, name)| if on { tag(name, html) } else { html })
}

fn code(source: &str) -> Html {
    tag("pre", tag("code", text(source.trim_end())))
}

fn details(summary: Html, inside: Html) -> Html {
    tag("details", join([tag("summary", summary), inside]))
}

impl Site<'_> {
    pub(super) fn lesson(&self, lesson: usize) -> Result<Page, Diagnostic> {
        let about = &self.course.lessons[lesson];
        let places = (0..about.steps.len()).map(|step| StepPlace { lesson, step });
        let steps: Vec<_> = places.map(|place| self.step(place)).collect::<Result<_, _>>()?;
        let next =
            self.course.lessons.get(lesson + 1).map(|next| {
                tag("p", link(&format!("{}.html", next.id), self.say(Nav::NextLesson)))
            });
        Ok(Page {
            name: about.id.clone(),
            title: about.prose(self.lang).title.clone(),
            summary: about.prose(self.lang).summary.clone(),
            live: Route::Step(StepPlace { lesson, step: 0 }),
            body: join(steps.into_iter().chain(next)),
        })
    }

    pub(super) fn picture(&self, place: StepPlace) -> Html {
        let lesson = &self.course.lessons[place.lesson];
        let step = &lesson.steps[place.step];
        let words = &lesson.prose(self.lang).steps[place.step];
        let names: Vec<_> = step.labels.iter().map(|label| &*label.value).collect();
        let description = Words::Picture {
            heading: words.heading.clone(),
            objects: (!names.is_empty())
                .then(|| Text::new(Words::Objects { names: names.join(", ") })),
            buffer: step
                .view
                .as_ref()
                .map(|view| Text::new(Words::Buffer { name: view.name.value.clone() })),
        };
        let source = picture_path(self.course, place);
        let size = PICTURE_SIZE.to_array();
        void(
            "img",
            &[
                ("src", &format!("../{source}")),
                ("alt", &description.word(self.lang)),
                ("width", &size[0].to_string()),
                ("height", &size[1].to_string()),
                ("loading", "lazy"),
            ],
        )
    }

    fn step(&self, place: StepPlace) -> Result<Html, Diagnostic> {
        let lesson = &self.course.lessons[place.lesson];
        let step = &lesson.steps[place.step];
        let words = &lesson.prose(self.lang).steps[place.step];
        let files = step.open(self.fresh)?;
        let live = link(&self.live_address(Route::Step(place)), self.say(Words::OpenStep));
        let figure = tag("figure", join([self.picture(place), tag("figcaption", live)]));
        let mut parts = vec![tag("h2", text(&words.heading)), figure];
        parts.extend(words.blocks.iter().map(|block| self.block(block, step, &files)));
        for excerpt in &step.source {
            let (source, numbers) = excerpt.resolve(&files, &step.scene.value)?;
            let lines =
                (1..).zip(source.text.lines()).filter(|(number, _)| numbers.contains(number));
            let lines: Vec<_> = lines.map(|(_, line)| line.trim()).collect();
            let listing = [tag("figcaption", text(source.path.name())), code(&lines.join("\n"))];
            parts.extend((!lines.is_empty()).then(|| tag("figure", join(listing))));
        }
        Ok(element("section", &[("id", &step.id.value)], join(parts)))
    }

    fn block(&self, block: &Block, step: &Step, files: &Files) -> Html {
        let each = |name, lines: &[Line]| join(lines.iter().map(|line| tag(name, self.line(line))));
        let panel = |title, prompt, rest: [Html; 2]| {
            let head = [tag("h3", self.say(title)), tag("p", self.line(prompt))];
            tag("aside", join(head.into_iter().chain(rest)))
        };
        match block {
            Block::Paragraph(line) => tag("p", self.line(line)),
            Block::Bullets(lines) => tag("ul", each("li", lines)),
            Block::Table { header, rows } => {
                let rows = join(rows.iter().map(|row| tag("tr", each("td", row))));
                tag("table", join([tag("tr", each("th", header)), rows]))
            }
            Block::Code { text, .. } => code(text),
            Block::File(file) => self.finished_file(file, step, files),
            Block::Question { index, prompt, answers } => {
                let choices = answers.iter().map(|answer| tag("li", self.line(&answer.text)));
                let reasons = answers.iter().enumerate().map(|(number, answer)| {
                    let is_right = number == step.questions[*index].right;
                    let verdict = self.say(if is_right { Task::Right } else { Task::Wrong });
                    tag(
                        "li",
                        join([tag("strong", verdict), text(" "), self.line(&answer.explanation)]),
                    )
                });
                let answer = details(self.say(Task::Answer), tag("ol", join(reasons)));
                panel(Task::Predict, prompt, [tag("ol", join(choices)), answer])
            }
            Block::Challenge { task, goals, hints } => {
                let hints = hints.iter().map(|hint| details(self.say(Task::Hint), self.line(hint)));
                let goals = join([each("li", goals), tag("li", self.say(Verdict::WholePicture))]);
                panel(Task::Challenge, task, [tag("ul", goals), join(hints)])
            }
        }
    }

    /// A shader for each pipeline, or what to do instead.
    fn finished_file(&self, file: &FinishedFile, step: &Step, files: &Files) -> Html {
        let listing = |title: Html, path: &FilePath, files: &Files| {
            join(files.source(path).map(|source| details(title, code(&source.text))))
        };
        if file.pipeline.is_none() {
            return listing(text(file.path.name()), &file.path, files);
        }
        join(PIPELINES.map(|pipeline| match file.on(pipeline) {
            Some(path) => {
                let title = Finished::For { name: path.name().into(), pipeline: pipeline.into() };
                let opened = step.on(pipeline).open(self.fresh);
                listing(self.say(title), path, opened.as_ref().unwrap_or(files))
            }
            None => join((!file.instead.is_empty()).then(|| tag("p", self.line(&file.instead)))),
        }))
    }

    fn line(&self, line: &Line) -> Html {
        join(line.iter().map(|inline| match inline {
            Inline::Text(text) => run(text),
            Inline::Figure(figure) => {
                let source = format!("../{}", figure_path(figure));
                void("img", &[("src", &source), ("alt", &figure.alt), ("class", "figure")])
            }
            Inline::Control { control, labels, .. } => {
                let (before, options) = match &control.kind {
                    ControlKind::Choice(_) => (String::new(), labels.join(" / ")),
                    ControlKind::Slider(slider) => {
                        (format!("{} ", labels[0]), format!("{} … {}", slider.min, slider.max))
                    }
                };
                join([text(&before), element("span", &[("class", "control")], text(&options))])
            }
            Inline::Link { text, to } => {
                let words = join(text.iter().map(run));
                let address = match to {
                    Link::Web(address) => Some(address.clone()),
                    Link::Lesson { id, step } => {
                        StepPlace::named(self.course, &id.value, step.as_deref())
                            .map(|place| self.address(place))
                    }
                    Link::Show(_) | Link::Object(_) => None,
                };
                address.iter().fold(words, |words, address| link(address, words))
            }
        }))
    }
}
