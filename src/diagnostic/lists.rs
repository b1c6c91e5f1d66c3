//! Keeps long lists of diagnostics cheap to make and to show.

use std::ops::Range;

use ahash::{HashMap, HashSet};

use super::{Diagnostic, Severity};
use crate::files::FilePath;
use crate::text::Lang;
use crate::text::limits::TooMuch;

/// Finding a diagnostic's line, or its cause, reads its whole file.
const MOST_PER_FILE: usize = 200;

/// Diagnostics in the order they came, without those that say the same at the same place.
#[derive(Default)]
pub struct Distinct {
    pub list: Vec<Diagnostic>,
    seen: HashSet<(FilePath, Range<usize>, Severity, String)>,
}

impl Extend<Diagnostic> for Distinct {
    fn extend<T: IntoIterator<Item = Diagnostic>>(&mut self, diagnostics: T) {
        self.list.extend(diagnostics.into_iter().filter(|own| {
            let (path, range) = (own.span.source.path.clone(), own.span.range.clone());
            self.seen.insert((path, range, own.severity, own.sentence(Lang::En)))
        }));
    }
}

/// Keeps each file's first errors and first warnings. One more of each counts the rest.
pub fn abridge(diagnostics: &mut Vec<Diagnostic>) {
    let kind = |own: &Diagnostic| (own.span.source.path.clone(), own.severity);
    let (mut totals, mut seen) = (HashMap::<_, usize>::default(), HashMap::<_, usize>::default());
    for own in diagnostics.iter() {
        *totals.entry(kind(own)).or_default() += 1;
    }
    diagnostics.retain_mut(|own| {
        let seen = seen.entry(kind(own)).or_default();
        *seen += 1;
        let count = totals[&kind(own)].saturating_sub(MOST_PER_FILE);
        if *seen == MOST_PER_FILE + 1 && count > 1 {
            let rest = Diagnostic::error(TooMuch::Unlisted { count }, own.span.clone());
            *own = Diagnostic { severity: own.severity, ..rest };
        }
        *seen <= MOST_PER_FILE + 1
    });
}
