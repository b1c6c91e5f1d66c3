//! Errors that come of our includes being Unity 6's, in a project that an older Unity opens.

use super::search::upward;
use crate::base::diagnostic::{Code, Diagnostic, Span};
use crate::base::files::{FilePath, Files};
use crate::shader::cg;

/// Whether the Unity of the project that holds `shader` may well accept what the error is about.
pub fn suits_older_unity(error: &Diagnostic, files: &Files, shader: &FilePath) -> bool {
    let predates_unity_6 = || {
        let mut places = upward(shader, "ProjectSettings/ProjectVersion.txt");
        let version = places.find_map(|path| files.source(&path).ok());
        version.is_some_and(|it| {
            ["5.", "20"].iter().any(|start| it.text.contains(&format!("m_EditorVersion: {start}")))
        })
    };
    error.is_error() && may_have_changed(error) && predates_unity_6()
}

fn may_have_changed(error: &Diagnostic) -> bool {
    let spans = || error.related.iter().map(|it| &it.span).chain([&error.span]);
    match error.code {
        // URP's includes declare more with each version, such as `sampler_LinearClamp`.
        Code::Redefinition => spans().any(|it| it.source.built_in),
        Code::IncludeNotFound => {
            include_at(&error.span).is_some_and(|name| name.starts_with("Packages/com.unity."))
        }
        Code::Undeclared | Code::ArgumentCount | Code::NoOverload => {
            let mut words = error.span.text().split(|it: char| !it.is_alphanumeric() && it != '_');
            words.next().is_some_and(cg::is_of_older_urp)
        }
        _ => false,
    }
}

/// What the `#include` on a span's line names.
pub fn include_at(span: &Span) -> Option<String> {
    let all = cg::includes(&Span::whole(&span.source)).into_iter();
    let before = all.take_while(|name| name.span.range.start <= span.range.start);
    before.last().filter(|name| name.span.line() == span.line()).map(|name| name.value)
}
