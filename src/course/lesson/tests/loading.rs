use super::*;

fn paragraph(markdown: &str) -> Line {
    let files = edited(example(), "en.md", "{#hole}\n", &format!("{{#hole}}\n\n{markdown}\n"));
    match lesson(&files).prose(Lang::En).steps[0].blocks[0].clone() {
        Block::Paragraph(line) => line,
        other => panic!("{other:?}"),
    }
}

fn words(line: &Line) -> String {
    let word = |inline: &Inline| match inline {
        Inline::Figure(figure) => format!("![{}]", figure.alt),
        Inline::Text(run) => run.text.clone(),
        Inline::Control { labels, .. } => format!("<{}>", labels.join("/")),
        Inline::Link { text, .. } => {
            format!("[{}]", text.iter().map(|run| &*run.text).collect::<String>())
        }
    };
    line.iter().map(word).collect()
}

#[test]
fn the_example_loads() {
    let lesson = lesson(&example());
    assert_eq!(
        (&*lesson.id, lesson.order, lesson.track, lesson.cover),
        ("glass", 30, Track::Main, 0)
    );
    assert_eq!(lesson.counts(), Counts { steps: 2, claims: 3, questions: 1, challenges: 1 });
    assert_eq!(lesson.languages(), [Lang::En]);
    assert_eq!(lesson.steps[0].questions[0].right, 1);

    let prose = lesson.prose(Lang::Zh);
    assert_eq!(prose.title, "Glass that erases the wall");
    let [
        Block::Paragraph(_),
        Block::Question { index: 0, prompt, answers },
        Block::Paragraph(after),
    ] = &prose.steps[0].blocks[..]
    else {
        panic!("{prose:?}")
    };
    assert_eq!(words(prompt), "What will this pixel show with ZWrite Off?");
    assert_eq!(words(&answers[1].text), "Only the wall");
    assert_eq!(words(&answers[0].explanation), "That needs the glass to be drawn last.");
    assert_eq!(
        words(after),
        "Switch ZWrite <On/Off> and the wall's ZTest <Normal/Always> yourself."
    );
    let [Block::Challenge { goals, hints, .. }, Block::File(file)] = &prose.steps[1].blocks[..]
    else {
        panic!("{prose:?}")
    };
    assert_eq!((goals.len(), hints.len(), &file.path), (1, 2, &path("glass.shader")));
}

#[test]
fn views_are_gathered_from_steps_and_set_ups() {
    let files = edited(example(), "lesson.toml", "no-write = {", "no-write = { view = 'depth',");
    let lesson = lesson(&edited(files, "lesson.toml", "pin =", "view = 'stencil'\npin ="));
    assert_eq!(
        lesson.views().iter().map(|view| &*view.name.value).collect::<Vec<_>>(),
        ["depth", "stencil"]
    );
}

#[test]
fn the_built_in_course_loads() {
    assert_eq!(Course::load(&built_in(), &built_in_folders()).1, []);
}

#[test]
fn lessons_are_sorted_by_order() {
    let mut files = example();
    let other = |name: &str| FilePath::new(&format!("later/{name}"));
    for name in ["lesson.toml", "en.md", "scene.toml", "glass.shader", "wall.shader"] {
        files.insert(other(name), text(&files, name).replace("order = 30", "order = 4"));
    }
    let (course, _) = Course::load(&files, &["glass", "later"].map(FilePath::new));
    assert_eq!(
        course.lessons.iter().map(|lesson| &*lesson.id).collect::<Vec<_>>(),
        ["later", "glass"]
    );
}

#[test]
fn line_breaks_are_spaces_except_in_chinese() {
    for (markdown, expected) in [
        ("one\ntwo\n[three](object:Wall)\n`four`", "one two [three] four"),
        ("深度\n缓冲\n**写入**\n[墙](object:Wall)\n了", "深度缓冲写入[墙]了"),
        ("关闭\n`ZWrite`\n之后，\nUnity", "关闭 ZWrite 之后，Unity"),
        ("设为\n[开 | 关](control:zwrite)\n即可", "设为 <开/关> 即可"),
        ("a <b>tag</b> &amp; \\*\\*stars", "a <b>tag</b> & **stars"),
    ] {
        assert_eq!(words(&paragraph(markdown)), expected);
    }
}

#[test]
fn styles_nest() {
    let line = paragraph("**a *b `c`***");
    let styles = line.iter().map(|inline| match inline {
        Inline::Text(Run { style, .. }) => [style.strong, style.emphasis, style.code],
        other => panic!("{other:?}"),
    });
    assert!(styles.eq([[true, false, false], [true, true, false], [true, true, true]]));
}

#[test]
fn lists_tables_and_code_are_read() {
    let blocks = "- a\n\n- b\n\n|A|B|\n|-|-|\n|1|[x \\| y](control:zwrite)|\n|3|\n\n```hlsl\nx;\n  y;\n```\n\n";
    let lesson =
        lesson(&edited(example(), "en.md", "The [glass]", &format!("{blocks}The [glass]")));
    let [Block::Bullets(items), Block::Table { header, rows }, Block::Code { language, text }, ..] =
        &lesson.prose(Lang::En).steps[0].blocks[..]
    else {
        panic!("{lesson:?}")
    };
    let all = |lines: &[Line]| lines.iter().map(words).collect::<Vec<_>>().join(",");
    assert_eq!(
        [items, header, &rows[0], &rows[1]].map(|own| all(own)),
        ["a,b", "A,B", "1,<x/y>", "3,"]
    );
    assert_eq!((&**language, &**text), ("hlsl", "x;\n  y;"));
}

#[test]
fn faults_in_the_toml_are_placed() {
    let options = r#"options = ["On", "Off"]"#;
    let top = r#"top = "Wall""#;
    for (old, new, says) in [
        ("version = 2", "version = 3", "versions 1 and 2"),
        ("order = 30", "order = 30\ncovre = \"hole\"", "`cover`?"),
        ("order = 30", "order = 30\ncover = \"hoel\"", "`hole`?"),
        (r#""main""#, r#""mian""#, "`main`?"),
        (r#""scene.toml""#, r#""none.toml""#, "file-not-found"),
        (r#"pin = "pane""#, r#"pin = "pain""#, "no point"),
        (r#"id = "repair""#, r#"id = "hole""#, "twice"),
        (r#"id = "repair""#, r#"id = "re/pair""#, "letters"),
        (r#"command = "ZWrite""#, r#"command = "Zwrit""#, "`ZWrite`?"),
        (options, r#"options = ["On", "On"]"#, "twice"),
        (options, r#"options = ["On"]"#, "at least 2"),
        (options, r#"options = ["On", "Off"], values = ["On"]"#, "each option"),
        (options, "min = 0, max = 1, step = 1", "recompile"),
        ("step = 0.05", "step = 0", "`step`"),
        (r#"set = { zwrite = "Off" }"#, r#"set = { zwrit = "Off" }"#, "`zwrite`?"),
        (r#"set = { zwrite = "Off" }"#, r#"set = { zwrite = "off" }"#, "`Off`?"),
        ("alpha = 0 }", "alpha = 2 }", "0 to 1"),
        ("wrong = [{ alpha = 0 }]", "wrong = []", "at least 1"),
        (r#"reveal = "no-write""#, r#"reveal = "nowrite""#, "`no-write`?"),
        (r#""depth-failed""#, r#""depth-fail""#, "`depth-failed`?"),
        (r#"outcome = "passed""#, r#"outcome = "absent", count = 2"#, "`count`"),
        (top, "set = {}", "expects nothing"),
        (top, "color = [1, 0, 0]", "`tolerance`"),
        (top, r#"channels = "r >> b""#, "r > b"),
        (top, "same_as = {}", "itself"),
        (top, r#"fight = ["Wall", "Wall"]"#, "two different"),
    ] {
        let (course, errors) = load(&edited(example(), "lesson.toml", old, new));
        assert_error(&errors, new.lines().last().unwrap(), says);
        assert!(course.lessons.is_empty());
    }
    let one_view = edited(example(), "lesson.toml", r#"["front", "side"]"#, r#""side""#);
    assert_error(&load(&one_view).1, "[step.challenge]", "two cameras");
}

#[test]
fn faults_in_the_markdown_are_placed() {
    for (old, new, line, says) in [
        ("# Glass that", "Glass that", "Glass that", "`# Title`"),
        ("{#repair}", "{#repiar}", "{#repiar}", "`repair`?"),
        ("{#repair}", "{#hole}", "Repair it", "twice"),
        ("{#hole}", "{#repair}", "A hole", "`hole`"),
        (" {#repair}", "", "Repair it", "{#id}"),
        ("control:alpha", "control:alpah", "alpah", "`alpha`?"),
        ("object:Glass", "show:no-wrote", "no-wrote", "`no-write`?"),
        ("object:Glass", "objetc:Glass", "objetc", "`object`?"),
        ("object:Glass", "http://example.com", "http", "`https`?"),
        ("object:Glass", "object:Far wall", "Far wall", "space"),
        ("object:Glass", "lesson:glas", "glas", "`glass`?"),
        ("object:Glass", "lesson:glass/hol", "hol", "`hole`?"),
        ("yet the", "**注意：**墙", "注意", "`**`"),
        ("yet the", "[![a](b.png)](object:Wall)", "b.png", "cannot hold"),
        ("Normal | Always", "Normal", "Normal", "labels"),
        ("question:who-wins", "question:who-win", "who-win", "`who-wins`?"),
        (">    - That needs the glass to be drawn last.\n", "", "1. Glass", "explanation"),
        ("> - The wall is", "> - More\n> - The wall is", "challenge:", "goals"),
        ("file:glass.shader", "file:gone.shader", "gone", "file-not-found"),
    ] {
        let errors = load(&edited(example(), "en.md", old, new)).1;
        assert_error(&errors[..errors.len().min(1)], line, says);
    }
    let third = edited(example(), "lesson.toml", "right = 2", "right = 3");
    assert_error(&load(&third).1, "question:who-wins", "answer 3");
}

#[test]
fn a_translation_must_match_and_is_left_out_if_not() {
    let mut files = example();
    let english = text(&files, "en.md");
    files.insert(path("zh.md"), english.replace("Repair it", "修好它"));
    assert_eq!(lesson(&files).prose(Lang::Zh).steps[1].heading, "修好它");

    files.insert(path("zh.md"), &english);
    let question =
        &english[english.find("> [](question").unwrap()..english.find("Switch").unwrap()];
    for (old, new, line, says) in [
        ("> 2. Only", "> 2. More\n>    - Why\n> 3. Only", "question:", "3 answers"),
        ("> 2. Who wrote that depth?\n", "", "challenge:", "hints"),
        (question, "", r#"id = "who-wins""#, "zh.md"),
        (&english[english.find("## Repair").unwrap()..], "", r#"id = "repair""#, "zh.md"),
    ] {
        let (course, errors) = load(&edited(files.clone(), "zh.md", old, new));
        assert_error(&errors, line, says);
        assert_eq!(course.lessons[0].languages(), [Lang::En]);
    }
}

#[test]
fn damaged_files_give_errors_that_can_be_shown() {
    let mut random = fastrand::Rng::with_seed(7);
    let pieces =
        ["\n", "> ", "[", "]", "{", "}", "\"", "**", "- ", "1. ", "墙", "#", "|", "-1", "\n---\n"];
    let mut refused = 0;
    for _ in 0..600 {
        let (mut files, name) = (example(), ["lesson.toml", "en.md"][random.usize(..2)]);
        let mut text = text(&files, name);
        let at = random.usize(..text.len());
        text.replace_range(
            at..(at + random.usize(..6)).min(text.len()),
            pieces[random.usize(..pieces.len())],
        );
        files.insert(path(name), text);
        let (course, errors) = load(&files);
        assert!(course.lessons.len() == 1 || !errors.is_empty());
        assert!(
            errors.iter().all(|error| error
                .span
                .source
                .text
                .get(error.span.range.clone())
                .is_some())
        );
        refused += usize::from(!errors.is_empty());
    }
    assert!(refused > 300);

    for deep in [">".repeat(50_000), "- ".repeat(20_000)] {
        let files = edited(example(), "en.md", "The [glass]", &format!("{deep} x\n\nThe [glass]"));
        assert_eq!(load(&files).1.len(), 1);
    }
}

#[test]
fn a_topic_may_follow_the_title() {
    assert_eq!(lesson(&example()).prose(Lang::En).topic.as_deref(), Some("ZWrite"));
    let without = edited(example(), "en.md", "### ZWrite\n\n", "");
    assert_eq!(lesson(&without).prose(Lang::En).topic, None);
    for lesson in Course::built_in().iter() {
        let has_topic = |lang| lesson.prose(lang).topic.is_some();
        assert!(has_topic(Lang::En) && has_topic(Lang::Zh), "{}", lesson.id);
    }
}

#[test]
fn a_lesson_saved_on_windows_has_the_bytes_of_a_clean_one() {
    let (folder, clean) = (tempfile::tempdir().unwrap(), example());
    let names = ["lesson.toml", "en.md", "scene.toml", "glass.shader", "wall.shader"];
    for name in names {
        let saved = format!("\u{FEFF}{}", text(&clean, name).replace('\n', "\r\n"));
        std::fs::write(folder.path().join(name), saved).unwrap();
    }
    let (course, files, diagnostics) = crate::course::disk::course(folder.path());
    assert_eq!((course.lessons.len(), diagnostics), (1, Vec::new()));
    for name in names {
        let read = files.bytes(&crate::base::disk::path(&folder.path().join(name)));
        assert_eq!(read, clean.bytes(&path(name)), "{name}");
    }
    // An image may hold the same bytes, and text in another encoding is still to be reported.
    for (name, bytes) in [("a.png", &b"\r\n"[..]), ("a.shader", b"\xC4\xE3\r\n")] {
        assert_eq!(tidied(&path(name), bytes.to_vec()), bytes);
    }
}

#[test]
fn our_lessons_are_the_same_when_each_is_read_as_it_is_wanted() {
    let (whole, lazy) = (Course::built_in(), Course::built_in_lazily());
    assert_eq!(whole.lessons.len(), lazy.lessons.len());
    for (whole, lazy) in whole.lessons.iter().zip(&lazy.lessons) {
        assert_eq!((&whole.id, whole.counts()), (&lazy.id, lazy.counts()));
        for lang in [Lang::En, Lang::Zh] {
            let words = |lesson: &crate::course::lesson::Lesson| {
                let steps = lesson.prose(lang).steps.iter();
                let lines = steps.flat_map(|step| &step.blocks).flat_map(|block| block.lines());
                Vec::from_iter(lines.map(|line| crate::course::lesson::plain(line)))
            };
            assert_eq!(words(whole), words(lazy), "{}", whole.id);
        }
        // Names that come from the Chinese prose would be lost.
        assert!(whole.steps.iter().all(|step| step.names.is_none()), "{}", whole.id);
    }
}
