use super::*;

fn with_group(group: &str) -> Files {
    edited(example(), "lesson.toml", "track = \"main\"", &format!("track = 'deeper'\n{group}"))
}

#[test]
fn the_map_lists_our_groups_then_a_teachers_and_then_the_lessons_with_none() {
    let groups = [
        "",
        "group = { en = 'Week 1' }",
        "group = 'urp'",
        "group = 'transparency'",
        "group = { en = 'Week 1' }",
        "group = { en = 'Week 2', zh = '第二周' }",
    ];
    let mut lessons: Vec<_> = groups.iter().map(|group| lesson(&with_group(group))).collect();
    lessons.push(lesson(&example()));
    let course = Course { lessons: lessons.into_iter().map(Into::into).collect() };
    let listed = course.by_group().into_iter().map(|listing| {
        (listing.group.map_or("", |group| group.title.get(Lang::Zh).as_str()), listing.lessons)
    });
    assert_eq!(
        listed.collect::<Vec<_>>(),
        [
            ("透明", vec![3]),
            ("URP", vec![2]),
            ("Week 1", vec![1, 4]),
            ("第二周", vec![5]),
            ("", vec![0])
        ]
    );
    assert_eq!(course.on_track(Track::Main), [6]);
}

#[test]
fn a_misspelt_group_is_an_error_that_names_the_right_one() {
    assert_error(&load(&with_group("group = 'transparancy'")).1, "group =", "transparency");
}

#[test]
fn each_of_our_lessons_has_a_group() {
    let lessons = Course::built_in().lessons.into_iter();
    let ungrouped: Vec<_> = lessons.filter(|it| it.group.is_none()).map(|it| it.id).collect();
    assert_eq!(ungrouped, [""; 0]);
}
