//! Tells a shader that is broken in Unity too from one that only whypixel cannot run.

use super::sources::UNITYS;
use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::files::FilePath;
use crate::base::text::{Lang, Text, Wording};
use crate::shader::library::{include_at, suits_older_unity};
use crate::unity::output::SCENE_FILE;
use crate::unity::project::Project;
use crate::unity::text::materials::ShaderFault;

pub enum Fault {
    /// Unity may well run it.
    Ours(Text),
    Broken(Text),
}

/// `None` if there is no error.
pub fn judge(project: &Project, diagnostics: &[Diagnostic]) -> Option<Fault> {
    let errors = || diagnostics.iter().filter(|diagnostic| diagnostic.is_error());
    let ours = errors().find_map(|error| excuse(project, error)).map(Fault::Ours);
    ours.or_else(|| {
        errors()
            .next()
            .map(|error| Fault::Broken(placed(error, Text::new(Sentence(error.clone())))))
    })
}

struct Sentence(Diagnostic);

impl Wording for Sentence {
    fn word(&self, lang: Lang) -> String {
        self.0.sentence(lang)
    }
}

fn placed(error: &Diagnostic, what: Text) -> Text {
    Text::new(ShaderFault::At {
        path: error.span.source.path.clone(),
        line: error.span.line(),
        what,
    })
}

fn excuse(project: &Project, error: &Diagnostic) -> Option<Text> {
    let source = &error.span.source;
    let is_users = !source.built_in;
    if let Some(fault) = unreachable_include(project, error) {
        Some(placed(error, Text::new(fault)))
    } else if error.code.is_ours()
        || is_users && source.path.as_str().starts_with(UNITYS)
        || is_users && is_lone(&source.path) && error.code == Code::UnknownPass
    {
        Some(placed(error, error.message.clone()))
    } else if suits_older_unity(error, project.files(), &FilePath::new(SCENE_FILE)) {
        Some(Text::new(ShaderFault::Older {
            error: placed(error, Text::new(Sentence(error.clone()))),
        }))
    } else {
        None
    }
}

/// A file that came without its project has no folders, and what it names may simply be absent.
fn is_lone(path: &FilePath) -> bool {
    !["Assets/", "Packages/"].iter().any(|top| path.as_str().starts_with(top))
}

/// If the error is of an include that Unity may have, and we cannot.
fn unreachable_include(project: &Project, error: &Diagnostic) -> Option<ShaderFault> {
    let is_missing = matches!(error.code, Code::IncludeNotFound | Code::Unsupported);
    let name = is_missing.then(|| include_at(&error.span))??;
    let from = &error.span.source.path;
    let target = from.sibling(&name);
    let is_absolute = target.as_str().starts_with('/') || target.as_str().contains(':');
    let is_absent = |package: &str| {
        let folder = format!("Packages/{package}/");
        !project.paths().any(|path| path.as_str().starts_with(&folder))
    };
    match name.strip_prefix("Packages/").and_then(|rest| rest.split_once('/')) {
        Some((package, _)) if package.starts_with("com.unity.render-pipelines.") => None,
        Some((package, _)) if is_absent(package) => {
            Some(ShaderFault::NoPackage { package: package.into() })
        }
        _ if is_lone(from) && !is_absolute && !error.code.is_ours() => {
            Some(ShaderFault::NoInclude { name })
        }
        _ if is_absolute || target.as_str().starts_with("../") => {
            Some(ShaderFault::Outside { name })
        }
        _ => None,
    }
}
