//! What an `#include` leads to: a file of the user's, or one of ours.

use std::cell::RefCell;
use std::sync::Arc;

use super::recent::Included;
use super::{built_in, search};
use crate::base::files::{FilePath, Files, ReadError, Source};
use crate::shader::cg::{self, IncludeError};

/// Unity reads these before every `CGPROGRAM`.
pub const IMPLICIT: [&str; 3] =
    ["HLSLSupport.cginc", "UnityShaderVariables.cginc", "UnityShaderUtilities.cginc"];

/// Finds includes, and notes which of the user's files the answers depend on.
pub struct Resolver<'a> {
    files: &'a Files,
    included: RefCell<Included>,
}

impl<'a> Resolver<'a> {
    pub fn new(files: &'a Files) -> Self {
        Self { files, included: RefCell::new(Included(Vec::new())) }
    }

    pub fn resolve(&self, from: &Source, name: &str) -> Result<Arc<Source>, IncludeError> {
        let exact = from.path.sibling(name);
        let is_ours = built_in::in_our_packages(&exact).and_then(built_in::include).is_some();
        if !from.built_in && !IMPLICIT.contains(&name) && !is_ours {
            let path = search::find_include(self.files, &from.path, name).unwrap_or(exact.clone());
            let read =
                [exact, path.clone()].map(|path| (path.clone(), self.files.bytes(&path).ok()));
            self.included.borrow_mut().0.extend(read);
            match self.files.source(&path) {
                Ok(source) => return Ok(source),
                Err(ReadError::Unreadable(cause)) => return Err(IncludeError::Unreadable(cause)),
                Err(ReadError::NotFound) => {}
            }
        }
        built_in::include_from(from, name).cloned().ok_or_else(|| self.why_missing(from, name))
    }

    fn why_missing(&self, from: &Source, name: &str) -> IncludeError {
        let path = FilePath::new(name);
        // URP was first called the Lightweight Render Pipeline.
        let is_other_package = name.starts_with("Packages/com.unity.")
            && !built_in::is_in_our_packages(name)
            && !name.contains(".lightweight/");
        let is_absent = !built_in::is_in_our_packages(name)
            && search::is_of_absent_package(self.files, &from.path, name);
        if is_other_package || is_absent || cg::lacks_include(path.as_str()) {
            return IncludeError::Unsupported;
        }
        let users = search::like_named(self.files, &from.path, name).map(|path| path.to_string());
        let ours = || {
            let has_name =
                |ours: &&str| FilePath::new(ours).name().eq_ignore_ascii_case(path.name());
            built_in::include_names().find(has_name).map(String::from)
        };
        match users.or_else(ours) {
            Some(path) => IncludeError::Elsewhere { path },
            None => IncludeError::NotFound {
                known: built_in::include_names().map(String::from).collect(),
            },
        }
    }

    pub fn into_included(self) -> Included {
        self.included.into_inner()
    }
}
