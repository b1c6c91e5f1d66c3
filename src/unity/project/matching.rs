//! Takes a file that came without its `.meta` for one that is missing, where only one can be meant.

use super::Tree;
use super::guids::{is_usual_for, meta_of};
use crate::base::files::FilePath;
use crate::scene::import_record::Missing;
use crate::unity::text::files::Remark;

/// The tree with a `.meta` for each such file. `None` if there is none.
pub fn with_matches(tree: &Tree, opened: &FilePath, missing: &[Missing]) -> Option<Tree> {
    let is_usual = |path: &FilePath, wanted: &Missing| is_usual_for(path, wanted.kind);
    let unknown: Vec<_> = (tree.given.iter())
        .filter(|path| *path != opened && !tree.has(&meta_of(path)))
        .filter(|path| missing.iter().any(|wanted| is_usual(path, wanted)))
        .collect();
    let mut matched = None;
    for path in &unknown {
        let wanted: Vec<_> = missing.iter().filter(|wanted| is_usual(path, wanted)).collect();
        let [wanted] = wanted[..] else { continue };
        if unknown.iter().filter(|other| is_usual(other, wanted)).count() == 1 {
            let matched: &mut Tree = matched.get_or_insert_with(|| tree.clone());
            matched.invent(meta_of(path), format!("guid: {}\n", wanted.guid), path);
            matched.remarks.push(((*path).clone(), Remark::Matched { kind: wanted.kind }));
        }
    }
    matched
}
