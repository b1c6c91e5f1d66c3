//! A fix to one of a project's shaders: its changed lines, or a Shader Graph's setting.

use std::collections::VecDeque;

use crate::base::files::Source;
use crate::base::line_diff::{ChangedLine, changed_lines};
use crate::base::text::Text;
use crate::diagnosis::fix::Change;
use crate::diagnosis::text::in_project::InProject;
use crate::shader::shaderlab::edit::Command;

/// A longer change is a whole pass, which the remedy's own listing shows better.
const MOST_LINES: usize = 6;

/// A sentence for each line that changes. `None` if there are many.
pub fn changed(before: &Source, after: &Source) -> Option<Vec<Text>> {
    let changes = changed_lines(&before.text, &after.text);
    if changes.len() > 4 * MOST_LINES {
        return None;
    }
    let line_of = |source: &Source, number: usize| {
        source.text.lines().nth(number - 1).unwrap_or_default().trim().to_owned()
    };
    let file = || before.path.name().to_owned();
    let mut said = Vec::new();
    // Lines are counted as in the file before the fix, which is what the user has open.
    let mut growth = 0;
    let mut removed = VecDeque::new();
    for change in changes {
        match change {
            ChangedLine::Removed(line) => {
                growth -= 1;
                removed.push_back((said.len(), line));
                said.push(InProject::LineGoes { file: file(), line, old: line_of(before, line) });
            }
            ChangedLine::Added(number) => {
                growth += 1;
                let line = number.saturating_add_signed(-growth);
                let new = line_of(after, number);
                // It replaces the first line of a run of removed ones that ends here.
                let in_run = removed
                    .iter()
                    .rev()
                    .zip((0..=line).rev())
                    .take_while(|((_, it), line)| it == line)
                    .count();
                removed.drain(..removed.len() - in_run);
                match removed.pop_front() {
                    Some((place, line)) => {
                        said[place] = InProject::LineChanges {
                            file: file(),
                            line,
                            old: line_of(before, line),
                            new,
                        };
                    }
                    None => said.push(InProject::LineComes { file: file(), line, new }),
                }
            }
        }
    }
    said.retain(|it| !matches!(it, InProject::LineComes { new, .. } if new.is_empty()));
    (said.len() <= MOST_LINES).then(|| said.into_iter().map(Text::new).collect())
}

/// The labels are those of Unity 6's Graph Inspector.
pub fn in_graph(file: &str, change: &Change) -> Text {
    let file = file.to_owned();
    let (Change::Set(command, value) | Change::SetInherited(command, value)) = change else {
        return Text::new(InProject::NotInGraph { file });
    };
    let (setting, new) = match (command, value.as_str()) {
        (Command::ZWrite, "On") => ("Depth Write", "Force Enabled"),
        (Command::ZWrite, _) => ("Depth Write", "Force Disabled"),
        (Command::ZTest, test) => ("Depth Test", test),
        (Command::Cull, "Back") => ("Render Face", "Front"),
        (Command::Cull, "Front") => ("Render Face", "Back"),
        (Command::Cull, _) => ("Render Face", "Both"),
        (Command::Queue, "Transparent") => ("Surface Type", "Transparent"),
        (Command::Queue, "Geometry") | (Command::Blend, "Off") => ("Surface Type", "Opaque"),
        (Command::Queue, queue) => {
            return Text::new(InProject::GraphQueue { file, queue: queue.into() });
        }
        (Command::Blend, "SrcAlpha OneMinusSrcAlpha") => ("Blending Mode", "Alpha"),
        (Command::Blend, "One OneMinusSrcAlpha") => ("Blending Mode", "Premultiply"),
        (Command::Blend, "SrcAlpha One" | "One One") => ("Blending Mode", "Additive"),
        (Command::Blend, "DstColor Zero") => ("Blending Mode", "Multiply"),
        _ => return Text::new(InProject::NotInGraph { file }),
    };
    Text::new(InProject::Graph { file, setting, new: new.into() })
}
