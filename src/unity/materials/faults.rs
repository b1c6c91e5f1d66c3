//! Tells a shader that is broken in Unity too from one that only whypixel cannot run.

use super::sources::UNITYS;
use crate::base::diagnostic::{Code, Diagnostic, Span};
use crate::base::files::FilePath;
use crate::base::text::{Lang, Text, Wording};
use crate::shader::cg;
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
    let path = &error.span.source.path;
    // A lone file has no folders, and whatever it names is absent.
    let is_lone = !["Assets/", "Packages/"].iter().any(|top| path.as_str().starts_with(top));
    let as_it_is = || placed(error, error.message.clone());
    if let Some(name) = included(error) {
        let package = name.strip_prefix("Packages/").and_then(|rest| rest.split_once('/'));
        let is_absent = |package: &str| {
            let folder = format!("Packages/{package}/");
            !project.paths().any(|path| path.as_str().starts_with(&folder))
        };
        let target = path.sibling(&name);
        let is_outside = target.as_str().starts_with("../")
            || target.as_str().starts_with('/')
            || target.as_str().contains(':');
        let fault = match package {
            Some((package, _)) if package.starts_with("com.unity.render-pipelines.") => None,
            Some((package, _)) if is_absent(package) => {
                Some(ShaderFault::NoPackage { package: package.into() })
            }
            _ if is_lone && !target.as_str().starts_with('/') => {
                Some(ShaderFault::NoInclude { name: name.clone() })
            }
            _ if is_outside => Some(ShaderFault::Outside { name: name.clone() }),
            _ => None,
        };
        if let Some(fault) = fault {
            return Some(placed(error, Text::new(fault)));
        }
    }
    let is_ours = matches!(error.code, Code::Unsupported | Code::Limit | Code::Internal)
        || path.as_str().starts_with(UNITYS)
        || is_lone && error.code == Code::UnknownPass && !error.span.source.built_in;
    if is_ours {
        return Some(as_it_is());
    }
    let is_older = is_of_newer_library(error) && predates_unity_6(project);
    is_older.then(|| {
        Text::new(ShaderFault::Older { error: placed(error, Text::new(Sentence(error.clone()))) })
    })
}

/// The file that the error's line includes, if that is what it is about.
fn included(error: &Diagnostic) -> Option<String> {
    if !matches!(error.code, Code::IncludeNotFound | Code::Unsupported) {
        return None;
    }
    let line = error.span.line();
    let all = cg::includes(&Span::whole(&error.span.source));
    let before = all.into_iter().take_while(|name| name.span.range.start <= error.span.range.start);
    before.last().filter(|name| name.span.line() == line).map(|name| name.value)
}

/// Whether the error may come of our includes being Unity 6's.
fn is_of_newer_library(error: &Diagnostic) -> bool {
    let is_in_ours =
        error.span.source.built_in || error.related.iter().any(|it| it.span.source.built_in);
    let is_urps = included(error).is_some_and(|name| name.starts_with(UNITYS));
    let names_older_urp = error.help.word(Lang::En).contains("older URP");
    error.code == Code::Redefinition && is_in_ours || is_urps || names_older_urp
}

fn predates_unity_6(project: &Project) -> bool {
    let version = project.text(&FilePath::new("ProjectSettings/ProjectVersion.txt"));
    version.is_ok_and(|text| !text.contains("m_EditorVersion: 6"))
}
