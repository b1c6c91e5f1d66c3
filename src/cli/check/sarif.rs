//! Diagnostics in SARIF 2.1.0, the format that code scanning reads.

use std::collections::BTreeSet;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::{File, Status};
use crate::base::diagnostic::{Diagnostic, Span};
use crate::base::disk;
use crate::base::files::{FilePath, Files};
use crate::base::text::Lang;

/// All that a URI's path may not hold as it is.
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

pub(super) fn log(files: &[File], lang: Lang) -> Value {
    let all = || files.iter().flat_map(|file| file.diagnostics.iter().map(move |it| (file, it)));
    let codes: BTreeSet<_> = all().map(|(_, diagnostic)| diagnostic.code.name()).collect();
    let on_disk = disk::files();
    // A fault in an include is found once for each shader that has it.
    let mut seen = BTreeSet::new();
    let mut results: Vec<_> =
        all().map(|(file, diagnostic)| result(file, diagnostic, &on_disk, lang)).collect();
    results.retain(|result| seen.insert(result.to_string()));
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": { "driver": {
                "name": env!("CARGO_PKG_NAME"),
                "version": env!("CARGO_PKG_VERSION"),
                "rules": codes.iter().map(|code| json!({ "id": code })).collect::<Vec<_>>(),
            } },
            "columnKind": "unicodeCodePoints",
            "artifacts": files.iter().map(|file| uri(&FilePath::new(&file.path))).collect::<BTreeSet<_>>()
                .iter().map(|uri| json!({ "location": { "uri": uri } })).collect::<Vec<_>>(),
            "results": results,
        }],
    })
}

fn result(file: &File, diagnostic: &Diagnostic, on_disk: &Files, lang: Lang) -> Value {
    let level = match (diagnostic.is_error(), file.status) {
        (false, _) => "warning",
        (true, Status::Unsupported) => "note",
        (true, _) => "error",
    };
    // Our own includes are in no repository, so their faults go to the line that led there.
    let mut spans =
        [&diagnostic.span].into_iter().chain(diagnostic.related.iter().map(|it| &it.span));
    let is_on_disk = |span: &&Span| !span.source.built_in && on_disk.exists(&span.source.path);
    let place = match spans.find(is_on_disk) {
        Some(span) => json!({
            "artifactLocation": { "uri": uri(&span.source.path) },
            "region": { "startLine": span.line(), "startColumn": span.column() },
        }),
        None => json!({ "artifactLocation": { "uri": uri(&FilePath::new(&file.path)) } }),
    };
    json!({
        "ruleId": diagnostic.code.name(),
        "level": level,
        "message": { "text": diagnostic.sentence(lang) },
        "locations": [{ "physicalLocation": place }],
    })
}

fn uri(path: &FilePath) -> String {
    let escaped = |text| utf8_percent_encode(text, ESCAPED).to_string();
    match path.as_str() {
        path if path.starts_with('/') => format!("file://{}", escaped(path)),
        path if path.get(1..3) == Some(":/") => {
            format!("file:///{}{}", &path[..2], escaped(&path[2..]))
        }
        path => escaped(path),
    }
}
