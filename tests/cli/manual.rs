//! The manual names every JSON field and diagnostic code.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::Value;

pub const MANUAL: &str = include_str!("../../docs/command-line.md");

pub fn assert_documented(value: &Value) {
    for (key, inner) in value.as_object().into_iter().flatten() {
        let listed = ["kind", "target", "outcome", "route", "status"].contains(&key.as_str());
        for word in [Some(key.as_str()), inner.as_str().filter(|_| listed)].into_iter().flatten() {
            assert!(MANUAL.contains(&format!("`{word}`")), "the manual lacks `{word}`");
        }
        assert_documented(inner);
    }
    value.as_array().into_iter().flatten().for_each(assert_documented);
}

#[test]
fn the_manual_lists_every_diagnostic_code() {
    let mut codes = BTreeSet::new();
    for entry in Path::new(env!("CARGO_MANIFEST_DIR")).join("src/text").read_dir().unwrap() {
        let text = std::fs::read_to_string(entry.unwrap().path()).unwrap();
        // In the catalogue a code is written `= "code" =>`.
        let lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        let found = lines.filter_map(|line| line.split_once("= \"")?.1.split_once("\" =>"));
        codes.extend(found.map(|(code, _)| code.to_owned()));
    }
    assert!(codes.contains("unsupported") && codes.contains("claim-failed"));
    codes.retain(|code| !MANUAL.contains(&format!("`{code}`")));
    assert!(codes.is_empty(), "docs/command-line.md lacks {codes:?}");
}
