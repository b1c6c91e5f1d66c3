//! `grade`.

use serde_json::{Value, json};

use crate::pack::{LESSON, course};
use crate::{GLASS, Project, SCENE, assert_contains, assert_has};

/// The course, packed as `course.zip`, and its id.
fn packed() -> (Project, String) {
    let project = course();
    let id = project.packed_id("course", "course.zip");
    (project, id)
}

fn solution() -> String {
    GLASS.replace("ZWrite On", "ZWrite Off")
}

/// 64-bit FNV-1a.
fn fingerprint(text: &str) -> String {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(1_099_511_628_211);
    format!("{:016x}", text.bytes().fold(14_695_981_039_346_656_037, step))
}

/// A hand-in that says that all is solved and right, whatever its files and its answer are.
fn hand_in(id: &str, student: &str, answer: usize, files: &[(&str, &str)]) -> Value {
    let edits = files.iter().map(|(name, content)| {
        let original = if *name == "scene.toml" { SCENE } else { GLASS };
        (name.to_string(), json!({ "of": fingerprint(original), "content": content }))
    });
    let step = json!({
        "solved": true,
        "hints": 1,
        "predictions": { "who": { "answer": answer, "right": true } },
        "files": edits.collect::<serde_json::Map<_, _>>(),
    });
    let course = json!({ "id": id, "title": { "en": "Glass", "zh": "Glass" } });
    json!({ "version": 1, "student": student, "course": course, "steps": { "glass/repair": step } })
}

#[test]
fn marks_come_from_drawing_and_not_from_what_a_hand_in_says() {
    let (mut project, id) = packed();
    let elsewhere = project.0.path().join("solved.shader").display().to_string();
    let borrowed = SCENE.replace("glass.shader", &elsewhere);
    let own_rules = LESSON.replace("'passed'", "'depth-failed'");
    let cases = [
        (vec![("glass.shader", solution())], "solved", ""),
        (vec![], "not-attempted", ""),
        (vec![("glass.shader", format!("// Nearly\n{GLASS}"))], "not-solved", "The wall is drawn."),
        (vec![("glass.shader", GLASS.replace("ZWrite", "ZWrit"))], "not-solved", "glass.shader:2"),
        (
            vec![("glass.shader", solution().replace("(1, 0, 0", "(1, 1, 1"))],
            "not-solved",
            "picture",
        ),
        (vec![("lesson.toml", own_rules), ("new.shader", solution())], "not-attempted", ""),
        (vec![("scene.toml", borrowed)], "not-solved", "no file"),
    ];
    for (index, (files, ..)) in cases.iter().enumerate() {
        let files: Vec<_> = files.iter().map(|(name, text)| (*name, &**text)).collect();
        let file = hand_in(&id, &format!("Student {index}"), index % 2, &files);
        project = project.with(&format!("class/{index}.json"), file.to_string());
    }
    let project = project.with("solved.shader", solution()).with("class/.DS_Store", "");
    let report = project.json("grade course.zip class", 0);
    let class = report["hand_ins"].as_array().unwrap();
    assert_eq!(class.len(), cases.len());
    for (index, (marks, (_, status, reason))) in class.iter().zip(&cases).enumerate() {
        let challenge = &marks["challenges"][0];
        assert_has(challenge, json!({ "lesson": "glass", "step": "repair", "status": status }));
        assert_contains(challenge["reason"].as_str().unwrap_or_default(), &[reason]);
        let predictions = json!({ "right": index % 2, "answered": 1, "questions": 1 });
        assert_has(
            marks,
            json!({ "predictions": predictions, "hints": 1, "older_version": false }),
        );
    }
    assert_contains(&class[5]["notes"].to_string(), &["ignored: lesson.toml, new.shader"]);
    assert_eq!(project.json("grade course class", 0), report);
}

#[test]
fn a_bad_hand_in_gets_a_row_of_its_own_and_stops_no_other() {
    let (mut project, id) = packed();
    let good = hand_in(&id, "Student A", 1, &[("glass.shader", &solution())]).to_string();
    let bad = [
        ("text", "My homework".into(), "not JSON"),
        ("cut", good[..good.len() / 2].into(), "cut short"),
        ("deep", "[".repeat(100_000), "not JSON"),
        ("huge", " ".repeat(17 << 20), "larger than 16 MB"),
        ("backup", r#"{"version":3,"records":{}}"#.into(), "names no student"),
        ("newer", good.replace("\"version\":1", "\"version\":2"), "newer whypixel"),
        ("odd", good.replace("\"hints\":1", "\"hints\":-1"), "damaged"),
        ("other", good.replace(&id, "other"), "another course"),
    ];
    for (name, text, _) in &bad {
        project = project.with(name, text);
    }
    let project = project.with("good", format!("\u{FEFF}{good}")).with("none/.hidden", "");
    let line = "grade course.zip text cut deep huge backup newer odd other missing none good";
    let report = project.json(line, 1);
    let causes = bad.iter().map(|(_, _, cause)| *cause).chain(["no file", "holds no hand-in"]);
    for (index, cause) in causes.enumerate() {
        assert_contains(report["hand_ins"][index]["error"].as_str().unwrap(), &[cause]);
    }
    assert_has(&report["hand_ins"][10], json!({ "file": "good", "solved": 1, "error": null }));
    assert_contains(&project.run(line, 1).out, &["cut: It is empty or cut short.", "1/1"]);
}

#[test]
fn edits_to_an_older_version_are_made_again_in_the_new_one_and_flagged() {
    let (project, id) = packed();
    let mut file = hand_in(&id, "Student A", 1, &[("glass.shader", &solution())]);
    file["steps"]["glass/repair"]["originals"] = json!({ "glass.shader": GLASS });
    let project = (project.with("a.json", file.to_string())).edited(
        "course/glass/glass.shader",
        "(1, 0, 0, 0.4)",
        "(1, 1, 1, 0.4)",
    );
    let marks = &project.json("grade course a.json", 0)["hand_ins"][0];
    assert_has(marks, json!({ "solved": 1, "older_version": true }));
    assert_contains(&marks["notes"].to_string(), &["older version", "glass/repair"]);
}

#[test]
fn students_text_stays_text_in_the_table_and_in_the_csv() {
    let (mut project, id) = packed();
    let names = ["学生甲", "=1+1", "A\u{1B}[2J\r\nB\u{202E}", "学生甲"];
    for (index, name) in names.iter().enumerate() {
        project = project.with(&format!("{index}.json"), hand_in(&id, name, 1, &[]).to_string());
    }
    let line = "grade course.zip 0.json 1.json 2.json 3.json";
    let table = project.run(line, 0).out;
    let rows = [
        "student  solved  not solved  not attempted  predictions right  hints  file",
        "学生甲   0/1     0           1              1/1                1      0.json",
        "=1+1     0/1     0           1              1/1                1      1.json",
        "A[2J B   0/1     0           1              1/1                1      2.json",
        "学生甲   0/1     0           1              1/1                1      3.json",
    ];
    assert_eq!(table.lines().take(5).collect::<Vec<_>>(), rows);
    assert_eq!(table.matches("Another hand-in has the same name").count(), 2);

    let sheet = project.run(&format!("{line} --csv"), 0).out;
    assert!(sheet.starts_with('\u{FEFF}') && sheet.ends_with("\r\n"));
    let mut reader = csv::Reader::from_reader(sheet.as_bytes());
    assert_eq!(&reader.headers().unwrap()[7], "glass/repair");
    let records: Vec<_> = reader.records().map(Result::unwrap).collect();
    let students: Vec<_> = records.iter().map(|record| &record[0]).collect();
    assert_eq!(students, ["学生甲", "'=1+1", "A[2J B", "学生甲"]);
    let cells: Vec<_> = records[0].iter().skip(1).take(7).collect();
    assert_eq!(cells, ["0.json", "0", "1", "1", "1", "1", "not attempted"]);
}

#[test]
fn the_stored_course_is_sound_and_its_stored_hand_in_is_solved() {
    let stored = |name| {
        std::fs::read(format!("{}/tests/stored/course-1/{name}", env!("CARGO_MANIFEST_DIR")))
            .unwrap()
    };
    let project =
        Project::new().with("c.zip", stored("course.zip")).with("a", stored("hand-in.json"));
    project.run("lessons c.zip --check --attacks 1", 0);
    let marks = &project.json("grade c.zip a", 0)["hand_ins"][0];
    assert_has(marks, json!({ "student": "Student A", "solved": 1, "hints": 1, "notes": [] }));
}
