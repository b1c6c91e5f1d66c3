//! Holds the source tree to the layout that `docs/architecture.md` describes. Tests are exempt,
//! since many of them follow the whole route from files to pixels.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use syn::visit::Visit;

/// Each may use those before it.
const FOLDERS: [&str; 12] = [
    "base",
    "shader",
    "scene",
    "frame",
    "unity",
    "history",
    "gpu",
    "diagnosis",
    "course",
    "work",
    "ui",
    "cli",
];

/// The folders whose parts are layers too, with no cycle among them.
const LAYERED: [&str; 7] = ["shader", "frame", "unity", "diagnosis", "course", "work", "ui"];

/// Crates that only some folders may use.
const CONFINED: [(&str, &[&str]); 4] =
    [("eframe", &["ui"]), ("wgpu", &["gpu", "ui"]), ("naga", &["shader"]), ("clap", &["cli"])];

/// Names from the crate's root, such as `["frame", "event"]`.
type ModulePath = Vec<String>;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Every Rust file, by its path from `src`.
pub fn sources() -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(root()).into_iter().map(|entry| entry.unwrap().into_path());
    entries
        .filter(|path| path.extension().is_some_and(|extension| extension == "rs"))
        .map(|path| path.strip_prefix(root()).unwrap().to_owned())
        .collect()
}

/// What one file says, outside its tests.
#[derive(Default)]
struct Module {
    path: ModulePath,
    /// From the crate's root, or beginning with the name of a confined crate.
    uses: BTreeSet<ModulePath>,
    defines: BTreeSet<String>,
    /// The types that it gives methods to.
    extends: BTreeSet<String>,
}

impl Module {
    fn read(path: ModulePath, text: &str) -> Self {
        let mut module = Self { path, ..Self::default() };
        module.visit_file(&syn::parse_file(text).unwrap());
        module
    }

    fn note(&mut self, written: &[String]) {
        let up = written.iter().take_while(|name| *name == "super").count();
        let path = match written[0].as_str() {
            "crate" => written[1..].to_vec(),
            "super" => [&self.path[..self.path.len() - up], &written[up..]].concat(),
            first if CONFINED.iter().any(|(name, _)| *name == first) => written.to_vec(),
            _ => return,
        };
        self.uses.insert(path);
    }

    fn note_tree(&mut self, prefix: &[String], tree: &syn::UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            syn::UseTree::Path(path) => self.note_tree(&with(&path.ident), &path.tree),
            syn::UseTree::Name(name) => self.note(&with(&name.ident)),
            syn::UseTree::Rename(rename) => self.note(&with(&rename.ident)),
            syn::UseTree::Glob(_) => self.note(prefix),
            syn::UseTree::Group(group) => {
                group.items.iter().for_each(|tree| self.note_tree(prefix, tree));
            }
        }
    }
}

impl Visit<'_> for Module {
    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        if item.ident != "tests" {
            syn::visit::visit_item_mod(self, item);
        }
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.note_tree(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let names: Vec<_> = path.segments.iter().map(|part| part.ident.to_string()).collect();
        if names.len() > 1 {
            self.note(&names);
        }
        syn::visit::visit_path(self, path);
    }

    fn visit_item(&mut self, item: &syn::Item) {
        match item {
            syn::Item::Struct(syn::ItemStruct { ident, .. })
            | syn::Item::Enum(syn::ItemEnum { ident, .. }) => {
                self.defines.insert(ident.to_string());
            }
            // The wording macros declare enums, and so do a few others.
            syn::Item::Macro(call) => {
                let words = call.mac.tokens.clone().into_iter().map(|token| token.to_string());
                self.defines.extend(words);
            }
            syn::Item::Impl(block) if block.trait_.is_none() => {
                if let syn::Type::Path(extended) = &*block.self_ty {
                    self.extends
                        .extend(extended.path.segments.last().map(|name| name.ident.to_string()));
                }
            }
            _ => {}
        }
        syn::visit::visit_item(self, item);
    }
}

/// The files of the eleven folders that are not tests.
fn modules() -> Vec<Module> {
    let read = |file: PathBuf| {
        let stem = file.with_extension("");
        let names = stem.iter().map(|name| name.to_str().unwrap().to_owned());
        let path: ModulePath = names.filter(|name| name != "mod").collect();
        let is_test = path.iter().any(|name| name.ends_with("tests"));
        (FOLDERS.contains(&&*path[0]) && !is_test)
            .then(|| Module::read(path, &std::fs::read_to_string(root().join(file)).unwrap()))
    };
    sources().into_iter().filter_map(read).collect()
}

fn forbidden_uses(module: &Module) -> Vec<String> {
    let folder = module.path[0].as_str();
    let rank = |name: &str| FOLDERS.iter().position(|folder| *folder == name);
    let is_forbidden = |used: &str| {
        rank(used) > rank(folder)
            || (folder, used) == ("cli", "ui")
            || CONFINED.iter().any(|(name, users)| *name == used && !users.contains(&folder))
    };
    let uses =
        module.uses.iter().filter(|used| used.first().is_some_and(|first| is_forbidden(first)));
    uses.map(|used| format!("{} uses {}", module.path.join("::"), used.join("::"))).collect()
}

#[test]
fn the_docs_list_the_folders_in_order() {
    let folders: BTreeSet<_> = (root().read_dir().unwrap().map(Result::unwrap))
        .filter(|entry| entry.path().is_dir())
        .map(|entry| entry.file_name().into_string().unwrap())
        .collect();
    assert_eq!(folders, FOLDERS.map(String::from).into());
    let rows = include_str!("../docs/architecture.md").lines();
    let listed: Vec<_> =
        rows.filter_map(|row| Some(row.strip_prefix("| `")?.split_once('`')?.0)).collect();
    assert_eq!(listed[..FOLDERS.len()], FOLDERS);
}

#[test]
fn a_folder_uses_only_those_beneath_it() {
    let forbidden: Vec<_> = modules().iter().flat_map(forbidden_uses).collect();
    assert!(forbidden.is_empty(), "{forbidden:#?}");
}

#[test]
fn every_way_of_naming_a_higher_folder_is_noticed() {
    for text in [
        "use crate::{base::files, gpu::Gpu};",
        "use super::super::gpu::*;",
        "fn f() -> Vec<crate::gpu::Gpu> { Vec::new() }",
        "fn f(_: wgpu::Device) {}",
    ] {
        let module = Module::read(vec!["frame".into(), "event".into()], text);
        assert_eq!(forbidden_uses(&module).len(), 1, "{text}");
    }
}

#[test]
fn no_two_parts_of_a_folder_need_each_other() {
    let modules = modules();
    let is_part = |path: &[String]| modules.iter().any(|module| module.path == path);
    let mut needs = BTreeMap::<&[String], BTreeSet<&[String]>>::new();
    for module in modules.iter().filter(|module| LAYERED.contains(&&*module.path[0])) {
        let Some(part) = module.path.get(..2) else { continue };
        for used in module.uses.iter().filter_map(|used| used.get(..2)) {
            // A name that the folder re-exports would hide which part is needed.
            assert!(used[0] != part[0] || is_part(used), "{:?} uses {used:?}", module.path);
            needs.entry(part).or_default().extend(Some(used).filter(|used| *used != part));
        }
    }
    // Whatever is left once all that needs nothing has been taken away lies on or above a cycle.
    while let Some(free) = needs.iter().find_map(|(part, needed)| {
        needed.iter().all(|other| !needs.contains_key(other)).then_some(*part)
    }) {
        needs.remove(free);
    }
    assert!(needs.is_empty(), "{needs:?}");
}

#[test]
fn a_type_gets_its_methods_from_its_own_module() {
    let modules = modules();
    let mut strays = Vec::new();
    for module in &modules {
        // A large type, such as a parser, may spread over the files of a folder of its own.
        let is_home = |home: &&Module| {
            home.path == module.path || (home.path.len() > 1 && module.path.starts_with(&home.path))
        };
        for name in &module.extends {
            if !modules.iter().filter(is_home).any(|home| home.defines.contains(name)) {
                strays.push(format!("{} extends {name}", module.path.join("::")));
            }
        }
    }
    assert!(strays.is_empty(), "{strays:#?}");
}

#[test]
fn no_module_is_pulled_in_by_its_path() {
    for file in sources() {
        let text = std::fs::read_to_string(root().join(&file)).unwrap();
        assert!(!text.lines().any(|line| line.trim_start().starts_with("#[path")), "{file:?}");
    }
}
