//! `whypixel import`.

use std::path::Path;

use super::{Failure, Outcome, print};
use crate::base::disk;
use crate::base::text::{Lang, Text};
use crate::unity::{self, Conversion};

pub fn converted(path: &Path) -> Outcome<Conversion> {
    let path = std::path::absolute(path).unwrap_or(path.into());
    let conversion =
        unity::on_disk(&path).and_then(|tree| unity::convert(&tree, &disk::path(&path)));
    conversion.map_err(|unread| Failure::BadInput(Text::new(unread)))
}

pub fn run(path: &Path, output: &Path, _json: bool, lang: Lang) -> Outcome {
    // SKELETON lead
    let conversion = converted(path)?;
    for (name, bytes) in conversion.files.in_memory() {
        let path = output.join(name.as_str());
        std::fs::create_dir_all(path.parent().unwrap_or(output)).ok();
        super::output::write_file(&path, bytes)?;
    }
    for note in &conversion.record.notes {
        print(&format!("{:?} {}: {}", note.kind, note.object, note.message.get(lang)));
    }
    print(&format!("{} objects", conversion.objects));
    Ok(())
}
